import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from './support/fixtures';

test('a spreadsheet is mapped, previewed and imported, and the exported list then changes nothing', async ({
  page,
  owner,
}) => {
  const wizard = page.getByRole('dialog');
  const choose = async (name, buffer) => {
    await page.getByRole('button', { name: "Excel'den aktar" }).last().click();
    await wizard.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer });
  };
  const saved = async (click) => {
    const [download] = await Promise.all([page.waitForEvent('download'), click.click()]);
    return download;
  };

  await page.goto('/modules/products');
  await expect(page.getByText('Henüz ürün yok')).toBeVisible();
  await choose('stok.csv', Buffer.from('Referans;Ürün Adı;Fiyat\nA1;Rize Çayı;1.250,125\nA2;Un;bedava'));
  await expect(wizard.getByRole('alert')).toContainText('"Stok kodu" sütunu bulunamadı');
  await wizard.getByLabel('Referans sütunu').selectOption('code');
  await expect(wizard.getByText('"bedava" sayı olarak okunamadı')).toBeVisible();
  await expectAccessible(page);

  await wizard.getByRole('button', { name: '1 satırı aktar' }).click();
  await expect(wizard.getByText('1 ürün aktarıldı')).toBeVisible();
  const refused = await saved(wizard.getByRole('button', { name: 'Hatalıları indir' }));
  expect(refused.suggestedFilename()).toBe('Ürünler - hatalı satırlar.xlsx');
  await wizard.getByRole('button', { name: 'Bitti' }).click();
  await expect(page.getByRole('link', { name: 'Rize Çayı' })).toBeVisible();
  expect((await owner.get('/api/products/items')).items).toMatchObject([
    { code: 'A1', salePrice: '1250.125' },
  ]);

  await page.getByRole('button', { name: 'Dışa aktar' }).click();
  const list = await saved(page.getByRole('menuitem', { name: 'Excel indir' }));
  await choose('liste.xlsx', await readFile(await list.path()));
  await expect(wizard.getByRole('button', { name: 'Aktarılacak satır yok' })).toBeDisabled();
  await expect(wizard.getByText('Hatalı satırlar')).toBeHidden();
});
