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

test('a card moved again before the board shows its first move meets no conflict', async ({
  page,
  owner,
}) => {
  await owner.post('/api/support/tasks', { title: 'Rafları kur' });
  await owner.post('/api/support/tasks', { title: 'Sayım yap' });
  await page.goto('/modules/tasks');
  await expect(page.getByRole('link', { name: 'Sayım yap' })).toBeVisible();
  const board = await holdReplies(page, 'GET', '/api/support/task-board');

  await page.getByRole('link', { name: 'Rafları kur' }).press('Shift+ArrowRight');
  await page.getByRole('link', { name: 'Sayım yap' }).press('Shift+ArrowRight');
  await page.getByRole('button', { name: 'Taşı: Rafları kur' }).click();
  await page.getByRole('menuitem', { name: 'Tamamlandı' }).click();
  board.release();

  const done = page.getByRole('region', { name: 'Tamamlandı' });
  await expect(done.getByRole('link', { name: 'Rafları kur' })).toBeVisible();
});

test('opportunities moved before the first move is answered all arrive', async ({ page, owner }) => {
  const { id: partyId } = await owner.addParty('Işık Market');
  const add = (title) => owner.post('/api/customers/opportunities', { title, partyId });
  const shelves = await add('Raf siparişi');
  await add('Depo bakımı');
  const moves = await holdReplies(page, 'POST', `/api/customers/opportunities/${shelves.id}/move`);
  await page.goto('/modules/customers/opportunities');

  await page.getByRole('link', { name: 'Raf siparişi' }).press('Shift+ArrowRight');
  await page.getByRole('link', { name: 'Depo bakımı' }).press('Shift+ArrowRight');
  moves.release();

  const second = page.getByRole('group').getByRole('region').nth(1);
  await expect(second.getByRole('link', { name: 'Raf siparişi' })).toBeVisible();
  await expect(second.getByRole('link', { name: 'Depo bakımı' })).toBeVisible();
});

test.describe('dollars go into the dollar account, however late the accounts load', () => {
  async function collectByBank(page, owner, search, currency) {
    await owner.post('/api/accounting/money-accounts', {
      kind: 'bank',
      name: 'Dolar hesabı',
      currency: 'USD',
    });
    const accounts = await holdReplies(page, 'GET', '/api/accounting/money-account-choices');
    await page.goto(`/modules/customers/payment${search}`);

    await page.getByLabel('Ödeme şekli').selectOption('bank');
    if (currency) await page.getByLabel('Para birimi').selectOption(currency);
    accounts.release();

    return page.getByLabel('Hesap', { exact: true }).locator(':checked');
  }

  test('for an invoice', async ({ page, owner }) => {
    const customer = await owner.addParty('Işık Market');
    const freight = await owner.addItem('Nakliye', { kind: 'service' });
    const invoice = await owner.sell(customer, '2025-03-01', [[freight, '1', '100']], {
      currency: 'USD',
      exchangeRate: '40',
    });
    await expect(await collectByBank(page, owner, `?documentId=${invoice.id}`)).toHaveText(
      'Dolar hesabı (USD)',
    );
  });

  test('on account', async ({ page, owner }) => {
    await expect(await collectByBank(page, owner, '', 'USD')).toHaveText('Dolar hesabı (USD)');
  });
});
