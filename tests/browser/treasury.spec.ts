import { expect, expectAccessible, test } from './support/fixtures';

test('a dollar invoice is collected and exchanged, a note is endorsed, and an expense is taken back', async ({
  page,
  owner,
}) => {
  const customer = await owner.addParty('Işık Market');
  const supplier = await owner.addParty('Çınar Toptan', ['supplier']);
  const freight = await owner.addItem('Nakliye', { kind: 'service' });
  const invoice = await owner.sell(customer, '2025-03-01', [[freight, '1', '100']], {
    currency: 'USD',
    exchangeRate: '40',
  });
  const dialog = page.getByRole('dialog');
  const press = (name) => page.getByRole('button', { name }).first().click();
  const row = (text) => page.getByRole('row').filter({ hasText: text });
  const save = async (name = 'Kaydet') => {
    await dialog.getByRole('button', { name }).click();
    await expect(dialog).toHaveCount(0);
  };

  await page.goto('/modules/accounting/rates');
  await press('Kur gir');
  await dialog.getByLabel('Bir birimin kuru').fill('42,5');
  await save();
  await expect(row('USD')).toContainText('₺42,5000');

  await page.getByRole('link', { name: 'Kasa ve banka' }).click();
  await press('Yeni hesap');
  await dialog.getByLabel('Hesap adı').fill('Dolar hesabı');
  await dialog.getByLabel('Para birimi').selectOption('USD');
  await save();

  await page.goto(`/modules/customers/payment?documentId=${invoice.id}`);
  await expect(page.getByLabel('Tutar', { exact: true })).toHaveValue('120,00');
  await expect(page.getByLabel('Kur (1 USD)')).toHaveValue('42,5000');
  await page.getByLabel('Ödeme şekli').selectOption('bank');
  await expect(page.getByLabel('Hesap', { exact: true }).locator(':checked')).toHaveText(
    'Dolar hesabı (USD)',
  );
  await expect(row(invoice.number)).toContainText('Kapanır');
  await press('Tahsilatı kaydet');
  await expect(page).toHaveURL(`/sales/${invoice.id}`);

  await page.getByRole('link', { name: 'Kasa ve banka' }).click();
  await row('Dolar hesabı').click();
  await expect(page.getByRole('heading', { name: 'Dolar hesabı' })).toBeVisible();
  await press('Virman yap');
  await dialog.getByLabel('Giren hesap').selectOption({ label: 'Merkez kasa' });
  await dialog.getByLabel('Çıkan tutar').fill('100');
  await dialog.getByLabel('Giren tutar').fill('4.300');
  await expectAccessible(page);
  await save();
  await expect(row('Virman')).toContainText('$100,00$20,00');

  await page.getByRole('link', { name: 'Masraflar' }).click();
  await press('Masraf ekle');
  await page.keyboard.type('Yakıt');
  await page.keyboard.press('Tab');
  await page.keyboard.type('1.200');
  await page.keyboard.press('Enter');
  await expect(row('Yakıt')).toContainText('₺1.000,00₺200,00₺1.200,00');
  await row('Yakıt').click();
  await press('İptal et');
  await dialog.getByLabel('İptal nedeni').fill('Fiş iki kez girildi');
  await save('İptal et');
  await expect(page.getByText('ters kayıtla iptal edildi: Fiş iki kez girildi')).toBeVisible();

  await owner.post('/api/accounting/payments', {
    direction: 'in',
    partyId: customer.id,
    date: '2025-03-05',
    amount: '900',
    method: 'note',
    cheque: { number: 'S-1', dueDate: '2025-05-01' },
  });
  await page.getByRole('link', { name: 'Çek ve senetler' }).click();
  await press('İşlem: S-1');
  await page.getByRole('menuitem', { name: 'Ciro et' }).click();
  await dialog.getByRole('combobox', { name: 'Ciro edilen cari' }).fill('çınar');
  await page.getByRole('option', { name: /Çınar Toptan/ }).click();
  await save();
  await row('Işık Market').click();
  await expect(page.getByRole('list', { name: 'Geçmişi' })).toContainText('Ciro edildiÇınar Toptan');

  const { rows } = await owner.get('/api/accounting/trial-balance');
  const balances = Object.fromEntries(rows.map(({ code, balance }) => [code, balance]));
  expect(balances).toMatchObject({ 100: '4300.00', 102: '850.00', 121: '0.00', 646: '-350.00', 770: '0.00' });
  expect((await owner.get(`/api/accounting/parties/${supplier.id}/balance`)).balance).toBe('900.00');
});
