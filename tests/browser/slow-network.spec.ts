import { expect, test } from './support/fixtures';
import { holdReplies } from './support/slow-network';

test('a record added while its list first loads appears in it', async ({ page, owner }) => {
  const list = await holdReplies(page, 'GET', '/api/support/task-board');
  await page.goto('/modules/tasks');
  await list.answered;

  await owner.post('/api/support/tasks', { title: 'Rafları kur' });
  // Long enough for the live update to arrive first.
  await page.waitForTimeout(1000);
  list.release();

  await expect(page.getByRole('link', { name: 'Rafları kur' })).toBeVisible();
});

test('cards moved before the first move is answered all arrive', async ({ page, owner }) => {
  const shelves = await owner.post('/api/support/tasks', { title: 'Rafları kur' });
  await owner.post('/api/support/tasks', { title: 'Sayım yap' });
  const card = (column, name) => page.getByRole('region', { name: column }).getByRole('link', { name });
  const moves = await holdReplies(page, 'POST', `/api/support/tasks/${shelves.id}/move`);
  await page.goto('/modules/tasks');

  await card('Yapılacak', 'Rafları kur').press('Shift+ArrowRight');
  await card('Devam ediyor', 'Rafları kur').press('Shift+ArrowRight');
  await card('Yapılacak', 'Sayım yap').press('Shift+ArrowRight');
  moves.release();

  await expect(card('Kontrolde', 'Rafları kur')).toBeVisible();
  await expect(card('Devam ediyor', 'Sayım yap')).toBeVisible();
});

test('a dollar invoice is collected into the dollar account, however late the accounts load', async ({
  page,
  owner,
}) => {
  const customer = await owner.addParty('Işık Market');
  const freight = await owner.addItem('Nakliye', { kind: 'service' });
  const invoice = await owner.sell(customer, '2025-03-01', [[freight, '1', '100']], {
    currency: 'USD',
    exchangeRate: '40',
  });
  await owner.post('/api/accounting/money-accounts', { kind: 'bank', name: 'Dolar hesabı', currency: 'USD' });
  const accounts = await holdReplies(page, 'GET', '/api/accounting/money-account-choices');
  await page.goto(`/modules/customers/payment?documentId=${invoice.id}`);

  void accounts.answered.then(() => setTimeout(accounts.release, 1500));
  await page.getByLabel('Ödeme şekli').selectOption('bank');

  await expect(page.getByLabel('Hesap', { exact: true }).locator(':checked')).toHaveText(
    'Dolar hesabı (USD)',
  );
});
