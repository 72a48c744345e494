import { expect, expectAccessible, test } from './support/fixtures';

test('a statement is uploaded and matched by keyboard until the books agree with the bank', async ({
  page,
  owner,
}) => {
  const customer = await owner.addParty('Işık Market');
  const freight = await owner.addItem('Nakliye', { kind: 'service' });
  const invoice = await owner.sell(customer, '2025-03-01', [[freight, '1', '1000']]);
  const { items } = await owner.get('/api/accounting/money-accounts');
  const statement = [
    'Tarih;Açıklama;Tutar;Bakiye',
    '05.03.2025;GELEN HAVALE;300,00;1.492,50',
    '04.03.2025;EFT ÜCRETİ;-7,50;1.192,50',
    `03.03.2025;GELEN EFT ${invoice.number};1.200,00;1.200,00`,
  ];
  const dialog = page.getByRole('dialog');
  const line = (text) => page.getByRole('listitem').filter({ hasText: text });

  await page.goto(
    `/modules/accounting/money-accounts/${items.find(({ kind }) => kind === 'bank').id}/statement`,
  );
  await page.getByRole('button', { name: 'Ekstre yükle' }).click();
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'mart.csv', mimeType: 'text/csv', buffer: Buffer.from(statement.join('\n')) });
  await expect(dialog).toContainText('kapanış bakiyesi ₺1.492,50; hareketlerle tutuyor');
  await dialog.getByRole('button', { name: '3 satırı aktar' }).click();
  await dialog.getByRole('button', { name: 'Bitti' }).click();
  await expect(line('GELEN EFT')).toContainText('Tahsilat: Işık Market');
  await expectAccessible(page);

  await line('GELEN EFT').press('Enter');
  await expect(line('EFT ÜCRETİ')).toBeFocused();
  await page.keyboard.press('y');
  await expect(line('GELEN HAVALE')).toBeFocused();
  await page.keyboard.press('z');
  await line('EFT ÜCRETİ').press('Enter');
  await expect(line('GELEN HAVALE')).toBeFocused();
  await page.keyboard.press('Enter');
  await dialog.getByRole('combobox', { name: 'Cari' }).fill('ışık');
  await page.getByRole('option', { name: 'Işık Market' }).click();
  await page.keyboard.press('Control+Enter');

  await expect(page.getByText('Eşleşmeyi bekleyen hareket yok')).toBeVisible();
  await expect(page.getByText('Banka ile defter tutuyor')).toBeVisible();
  expect((await owner.get(`/api/accounting/parties/${customer.id}/balance`)).balance).toBe('-300.00');
});
