import { BARCODE, enter, issue, line, startSale, stockShop, totals } from './support/editor';
import { expect, expectAccessible, expectNoSidewaysScroll, settled, test } from './support/fixtures';

test('a whole invoice is typed without a mouse, with live totals', async ({ page, owner }) => {
  await stockShop(owner);
  await page.goto('/sales/add');
  await enter(page.getByLabel('Müşteri'), 'isik');
  await enter(page.getByLabel('Fatura tarihi'), '10032026');
  await expect(page.getByLabel('Vade')).toHaveAttribute('placeholder', '09.04.2026');
  await enter(page.getByLabel('Vade'));

  await enter(line(page, 1).getByLabel('Ürün / hizmet'), 'zeytin');
  await enter(line(page, 1).getByLabel('Miktar'), '10');
  await expect(line(page, 1)).toContainText('Stok 20 adet');
  await expect(totals(page)).toContainText('Ödenecek tutar₺1.100,00');
  await enter(line(page, 1).getByLabel('Birim fiyat'));
  await enter(line(page, 1).getByLabel('İskonto'), '10+5');
  await expect(line(page, 1)).toContainText('₺855,00');
  await enter(line(page, 1).getByLabel('KDV'));

  await enter(line(page, 2).getByLabel('Ürün / hizmet'), BARCODE);
  await expect(line(page, 3).getByLabel('Ürün / hizmet')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowRight');
  await expect(line(page, 2).getByLabel('Miktar')).toBeFocused();
  await page.keyboard.type('2,9');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowLeft');
  await enter(line(page, 3).getByLabel('Ürün / hizmet'));

  await expect(page.getByLabel('Genel iskonto')).toBeFocused();
  await page.keyboard.type('100');
  const figures = 'Matrah₺900,00KDV %20₺26,10KDV %10₺76,95Ödenecek tutar₺1.003,05';
  await expect(totals(page)).toContainText(figures);
  await expectAccessible(page);

  await issue(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Satış faturası SAT2026000000001');
  await expect(totals(page)).toContainText(figures);
  await expect(page.getByRole('table', { name: 'Satış faturası fişi' })).toContainText('1.003,05');
  await expect(page.getByRole('link', { name: 'Tahsilat al' })).toHaveAttribute('href', /direction=in$/);
  await expectAccessible(page);
});

test('a refusal appears at its field, and what was typed survives it', async ({ page, owner }) => {
  const { customer } = await stockShop(owner);
  await startSale(page, customer, 'zeytin');
  const quantity = line(page, 1).getByLabel('Miktar');
  await enter(quantity, '21');
  await enter(line(page, 1).getByLabel('Birim fiyat'));
  await page.keyboard.type('10+x');
  await page.keyboard.press('Control+Enter');
  await expect(line(page, 1).getByLabel('İskonto')).toHaveAccessibleDescription('Geçerli bir sayı giriniz');

  await line(page, 1).getByLabel('İskonto').fill('');
  await issue(page);
  await expect(quantity).toHaveAccessibleDescription(/Zeytinyağı 5 L.*20/);
  await expect(quantity).toBeFocused();

  await quantity.fill('20');
  await issue(page);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('000000001');
});

test('a purchase draft with withholding is saved, changed and issued', async ({ page, owner }) => {
  await stockShop(owner);
  await page.goto('/sales/add?direction=purchase');
  await enter(page.getByLabel('Tedarikçi', { exact: true }), 'ege');
  await enter(page.getByLabel('Tedarikçi fatura no'), 'EGE-17');
  await enter(page.getByLabel('Fatura tarihi'));
  await enter(page.getByLabel('Vade'));
  await enter(line(page, 1).getByLabel('Ürün / hizmet'), 'nakliye');
  await enter(line(page, 1).getByLabel('Miktar'));
  await enter(line(page, 1).getByLabel('Birim fiyat'), '20.000');
  await line(page, 1).getByRole('button', { name: 'Tevkifat' }).click();
  await line(page, 1).getByLabel('Tevkifat kodu').selectOption('624');
  await expect(totals(page)).toContainText('KDV tevkifatı-₺800,00Ödenecek tutar₺23.200,00');
  await page.getByRole('button', { name: 'Taslak kaydet' }).click();

  await page.getByRole('link', { name: 'Düzenle' }).click();
  await page.getByLabel('Fiyatlara KDV dahil').check();
  await line(page, 1).getByLabel('Birim fiyat').fill('12.000');
  await issue(page);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Alış faturası ALS');
  await expect(totals(page)).toContainText('KDV tevkifatı-₺400,00Ödenecek tutar₺11.600,00');
});

test('removing a line leaves the others as they were typed', async ({ page, owner }) => {
  const { customer, oil, tea, freight } = await stockShop(owner);
  const lines = [
    [oil, '1', '100'],
    [tea, '2', '50'],
    [freight, '3', '10'],
  ];
  const draft = await owner.sell(customer, undefined, lines, { issue: false });
  await page.goto(`/sales/${draft.id}/edit`);
  await line(page, 1).getByRole('button', { name: 'Satırı sil' }).click();
  await expect(line(page, 1).getByLabel('Ürün / hizmet')).toHaveValue('Çay 1 kg');
  await expect(line(page, 2)).toContainText('₺30,00');
  await expect(totals(page)).toContainText('Ödenecek tutar₺156,00');

  await page.getByRole('button', { name: 'Taslak kaydet' }).click();
  await page.getByRole('button', { name: 'Sil', exact: true }).click();
  await page.getByRole('button', { name: 'Taslağı sil' }).click();
  await expect(page.getByText('Henüz satış faturası yok')).toBeVisible();
});

test('the list keeps its filters in the address and totals what they match', async ({ page, owner }) => {
  const { customer, freight } = await stockShop(owner);
  await owner.sell(customer, '2026-03-01', [[freight, '1', '100']]);
  await owner.sell(await owner.addParty('Çam Büfe'), '2026-03-02', [[freight, '1', '1000']]);
  await owner.post('/api/accounting/payments', {
    direction: 'in',
    partyId: customer.id,
    date: '2026-03-02',
    amount: '120',
  });

  await page.goto('/modules/sales');
  await expect(page.locator('tfoot')).toContainText('₺1.320,00');
  await page.getByRole('searchbox').fill('isik');
  await expect(page).toHaveURL(/q=isik/);
  await page.reload();
  await expect(page.locator('tfoot')).toContainText('₺120,00');
  await expect(page.locator('tbody tr')).toHaveText([/Işık Market.*Ödendi/]);
});

test('the palette finds an invoice by the end of its number', async ({ page, owner }) => {
  const { customer, freight } = await stockShop(owner);
  await owner.ok('PUT', '/api/sales/series/sale', { prefix: 'ABC', year: 2026, startAt: 742 });
  const invoice = await owner.sell(customer, '2026-03-01', [[freight, '1', '100']]);
  await page.goto('/modules/purchases');
  await settled(page);
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill('742');
  await page.getByRole('option', { name: /ABC2026000000742.*Işık Market/ }).click();
  await expect(page).toHaveURL(`/sales/${invoice.id}`);
});

test('the editor and the invoice fit a phone', async ({ page, owner }) => {
  const { customer } = await stockShop(owner);
  await page.setViewportSize({ width: 375, height: 740 });
  await startSale(page, customer, 'zeytin');
  await expectNoSidewaysScroll(page);
  await page.getByRole('button', { name: 'Faturayı kes' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Faturayı kes' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('000000001');
  await settled(page);
  await expectNoSidewaysScroll(page);
});

for (const timezoneId of ['Europe/Istanbul', 'America/Los_Angeles', 'Asia/Tokyo']) {
  test.describe(`in a browser set to ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('a date picked in the calendar survives saving, reopening and saving', async ({ page, owner }) => {
      const { customer } = await stockShop(owner);
      await startSale(page, customer, 'zeytin');
      const date = page.getByLabel('Fatura tarihi');
      await date.fill('01.12.2026');
      await date.press('Enter');
      await date.press('Alt+ArrowDown');
      await page.getByRole('button', { name: /31 Aralık 2026/ }).click();
      await page.getByRole('button', { name: 'Taslak kaydet' }).click();

      await page.getByRole('link', { name: 'Düzenle' }).click();
      await expect(date).toHaveValue('31.12.2026');
      await page.getByRole('button', { name: 'Taslak kaydet' }).click();
      await expect(page.getByText('Fatura tarihi31.12.2026')).toBeVisible();
      const { items } = await owner.get('/api/sales/invoices?status=draft');
      expect(items).toMatchObject([{ date: '2026-12-31', dueDate: '2027-01-30', version: 2 }]);
    });
  });
}
