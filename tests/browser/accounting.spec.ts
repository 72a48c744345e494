import { expect, expectAccessible, expectNoSidewaysScroll, settled, test } from './support/fixtures';

/** Two invoices of 720 and 360, the second of them due first. */
async function trade(owner) {
  const customer = await owner.addParty('Işık Market');
  const tea = await owner.addItem('Çay');
  await owner.buy(await owner.addParty('Çınar Toptan', ['supplier']), '2025-01-10', [[tea, '10', '100']]);
  const dueLater = await owner.sell(customer, '2025-02-05', [[tea, '4', '150']], { dueDate: '2025-04-05' });
  const dueFirst = await owner.sell(customer, '2025-03-05', [[tea, '2', '150']], { dueDate: '2025-03-10' });
  return { customer, tea, dueLater, dueFirst };
}

const row = (page, text) => page.getByRole('row').filter({ hasText: text });

test('a collection typed without a mouse settles what its preview showed', async ({ page, owner }) => {
  const { dueFirst, dueLater } = await trade(owner);
  await page.goto('/modules/customers/payment');
  await expect(page.getByRole('combobox', { name: 'Cari' })).toBeFocused();
  await page.keyboard.type('isik');
  await expect(page.getByRole('option', { name: /Çınar/ })).toHaveCount(0);
  await expect(page.getByRole('option', { name: /Işık Market/ })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Tutar')).toBeFocused();
  await page.keyboard.type('500,50');
  await expect(row(page, dueFirst.number)).toContainText('Kapanır');
  await expect(row(page, dueLater.number)).toContainText('₺140,50₺579,50');

  await page.keyboard.press('Control+Enter');
  await expect(row(page, 'Tahsilat')).toContainText('579,50B');
  await row(page, 'Tahsilat').click();
  await expect(row(page, dueFirst.number)).toContainText('₺360,00');
  await expect(row(page, dueLater.number)).toContainText('₺140,50');
});

test('the payment form asks for an amount, fills in the whole debt, and warns of an excess', async ({
  page,
  owner,
}) => {
  const { customer } = await trade(owner);
  await page.goto(`/modules/customers/payment?partyId=${customer.id}&direction=in`);
  await page.getByRole('button', { name: 'Tahsilatı kaydet' }).click();
  await expect(page.getByLabel('Tutar')).toHaveAttribute('aria-invalid', 'true');
  await page.getByRole('button', { name: /Tümünü kapat/ }).click();
  await expect(page.getByLabel('Tutar')).toHaveValue('1.080,00');
  await page.getByLabel('Tutar').fill('1.100');
  await expect(page.getByText('Artan ₺20,00')).toBeVisible();
});

test('a cheque pays part of a chosen invoice, and bounces from the portfolio', async ({ page, owner }) => {
  const { dueFirst, dueLater } = await trade(owner);
  const openOf = async ({ id }) => (await owner.get(`/api/accounting/invoices/${id}/payments`)).open;
  await page.goto(`/modules/customers/payment?documentId=${dueLater.id}`);
  const amount = page.getByLabel('Tutar', { exact: true });
  await expect(amount).toHaveValue('720,00');
  await page.getByRole('checkbox', { name: dueFirst.number }).check();
  await expect(amount).toHaveValue('1.080,00');
  await page.getByRole('checkbox', { name: dueFirst.number }).uncheck();
  await amount.fill('500');
  await expect(row(page, dueLater.number)).toContainText('₺220,00');

  await page.getByLabel('Ödeme şekli').selectOption('cheque');
  await page.getByRole('button', { name: 'Tahsilatı kaydet' }).click();
  await expect(page.getByText('Çek ya da senet numarası gereklidir')).toBeVisible();
  await page.getByLabel('Çek numarası').fill('004101');
  await page.getByLabel('Banka', { exact: true }).fill('Örnek Bankası');
  await page.getByLabel('Vade', { exact: true }).fill('01.05.2025');
  await page.keyboard.press('Control+Enter');
  await expect(page).toHaveURL(`/sales/${dueLater.id}`);
  expect([await openOf(dueFirst), await openOf(dueLater)]).toEqual(['360.00', '220.00']);

  await page.goto('/modules/accounting/cheques');
  await row(page, 'Işık Market').getByRole('button', { name: 'İşlem' }).click();
  await page.getByRole('menuitem', { name: 'Karşılıksız' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Kaydet' }).click();
  await expect(page.getByText('Çek karşılıksız olarak işaretlendi')).toBeVisible();
  expect(await openOf(dueLater)).toBe('720.00');
});

test("a month's figure opens its lines, a line its entry, and the entry names its document", async ({
  page,
  owner,
}) => {
  const { dueFirst } = await trade(owner);
  await page.goto('/modules/accounting/account-balances?from=2025-03-01&to=2025-03-31');
  await expect(page.getByText('Denk', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: '120 Alıcılar' }).click();
  await expect(row(page, 'Toplam')).toContainText('Devir: 720,00');
  await expect(row(page, dueFirst.number)).toContainText('1.080,00');
  await page.getByRole('link', { name: '05.03.2025' }).click();
  await expect(row(page, 'Hesaplanan KDV')).toContainText('60,00');
  await expect(page.getByRole('link', { name: dueFirst.number })).toHaveAttribute(
    'href',
    `/sales/${dueFirst.id}`,
  );
});

test('the journal shows a new sale and its cost without a reload', async ({ page, owner }) => {
  const { customer, tea } = await trade(owner);
  await page.goto('/modules/accounting/journal-entries');
  await expect(page.getByText('5 kayıt')).toBeVisible();
  const sale = await owner.sell(customer, '2025-03-06', [[tea, '1', '250']]);
  const entries = page.locator('tbody').filter({ hasText: sale.number });
  await expect(entries.filter({ hasText: 'Satış faturası' })).toContainText(
    /120.*300,00.*600.*250,00.*391.*50,00/,
  );
  await expect(entries.filter({ hasText: 'Satış maliyeti' })).toContainText(/621.*100,00.*153.*100,00/);

  await page.getByLabel('Hesap', { exact: true }).selectOption('320');
  await expect(page.getByText('1 kayıt')).toBeVisible();
});

test('the overview proves the books, and its receivables open the ageing of any day', async ({
  page,
  owner,
}) => {
  await trade(owner);
  await page.goto('/modules/accounting');
  await expect(page.getByText('Defterleriniz tutuyor')).toBeVisible();
  await page.getByRole('link', { name: /Alacaklar ₺1.080,00/ }).click();
  await page.getByLabel('Rapor tarihi').fill('31.03.2025');
  await page.keyboard.press('Enter');
  await expect(row(page, 'Işık Market')).toHaveText('Işık Market720,00360,00———360,001.080,00');
  await row(page, 'Işık Market').getByRole('link', { name: '360,00' }).first().click();
  await expect(page.getByRole('heading', { name: 'Açık alacaklar: 1–30 gün' })).toBeVisible();
  await expect(row(page, 'Işık Market')).toContainText(/SAT2025.*360,00/);
});

test('the screens of single records are accessible and fit a phone', async ({ page, owner }) => {
  test.slow();
  const { customer } = await trade(owner);
  const body = { direction: 'in', partyId: customer.id, date: '2025-03-20', amount: '500' };
  const payment = await owner.post('/api/accounting/payments', body);
  const [entry] = (await owner.get('/api/accounting/journal-entries')).items;
  const pages = [
    `payments/${payment.id}`,
    `journal-entries/${entry.id}`,
    'chart-of-accounts?q=kdv',
    'chart-of-accounts/120',
  ].map((path) => `/modules/accounting/${path}`);

  await page.setViewportSize({ width: 390, height: 844 });
  for (const path of [...pages, `/modules/customers/payment?partyId=${customer.id}`]) {
    await page.goto(path);
    await settled(page);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
});
