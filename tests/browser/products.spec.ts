import { expect, expectAccessible, expectNoSidewaysScroll, settled, test } from './support/fixtures';

test('a product is added from the keyboard, and a taken code is refused at its field', async ({
  page,
  owner,
}) => {
  await owner.addItem('Un', { code: '007' });
  await page.goto('/products/add');
  await expect(page.getByLabel('Ürün adı')).toBeFocused();
  for (const typed of ['Rize Çayı', '007', '8690000000012', '', '', '900', '1.250,5']) {
    await page.keyboard.type(typed);
    await page.keyboard.press('Enter');
  }
  await page.keyboard.press('Control+Enter');
  await expect(page.getByText('007 stok kodu Un kartında kullanılıyor')).toBeVisible();
  await expect(page.getByLabel('Stok kodu')).toBeFocused();
  await expectAccessible(page);

  await page.getByLabel('Stok kodu').fill('7');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('heading', { name: 'Rize Çayı' })).toBeVisible();
  await expect(page.getByText('₺1.250,50')).toBeVisible();
  await expect(page.getByText('Henüz stok hareketi yok')).toBeVisible();
});

test("a product's page follows its invoices without a reload, and its unit then stays fixed", async ({
  page,
  owner,
}) => {
  const party = await owner.addParty('Işık Gıda', ['customer', 'supplier']);
  const item = await owner.addItem('Rize Çayı');
  await page.goto('/modules/products');
  await settled(page);
  await page.keyboard.press('Control+K');
  await page.keyboard.type('rize cay');
  await page.getByRole('option', { name: 'Rize Çayı' }).click();
  await expect(page.getByText('Henüz stok hareketi yok')).toBeVisible();

  await owner.buy(party, '2025-12-01', [[item, '10', '100']]);
  const invoice = await owner.sell(party, '2025-12-10', [[item, '6', '200']]);
  await owner.buy(party, '2025-12-05', [[item, '10', '130']]);
  const row = page.getByRole('row', { name: invoice.number });
  await expect(row.getByRole('cell')).toContainText([
    '10.12.2025',
    'Işık Gıda',
    '-6',
    '-690,00',
    '14',
    '1.610,00',
  ]);
  await expect(row.getByRole('link')).toHaveAttribute('href', `/sales/${invoice.id}`);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Düzenle' }).click();
  await expect(page.getByLabel('Birim')).toBeDisabled();
  await page.getByLabel('Ürün adı').fill('Rize Turist Çayı');
  await page.getByRole('button', { name: 'Kaydet' }).click();
  await expect(page.getByRole('heading', { name: 'Rize Turist Çayı' })).toBeVisible();
});

test('the stock value on the dashboard opens a list whose total follows its filter', async ({
  page,
  owner,
}) => {
  const supplier = await owner.addParty('Toptancı', ['supplier']);
  await owner.buy(supplier, '2025-12-01', [
    [await owner.addItem('Işık Ampul'), '10', '100'],
    [await owner.addItem('Un'), '2', '25'],
  ]);
  await page.goto('/dashboard');
  await page.getByRole('link', { name: /Stok değeri.*₺1\.050,00/ }).click();
  const total = page.getByRole('row', { name: 'Toplam' });
  await expect(total).toContainText('₺1.050,00');

  await page.getByRole('searchbox').fill('isik');
  await expect(total).toContainText('₺1.000,00');
  await page.setViewportSize({ width: 390, height: 844 });
  await page.reload();
  await expect(total).toContainText('₺1.000,00');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
