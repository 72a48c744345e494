import { eInvoice, THEM, US } from '../support/e-invoices';
import { expect, expectAccessible, test } from './support/fixtures';

test("a supplier's XML is dropped in, matched and becomes a draft purchase", async ({ page, owner }) => {
  await owner.patch('/api/identity/company', { taxNumber: US.taxNumber });
  await owner.addItem('Şişe 50 cl');
  await owner.addItem('Mantar tıpa');
  const file = (name, text) => ({ name, mimeType: 'text/xml', buffer: Buffer.from(text) });

  await page.goto('/modules/purchases/inbox');
  await page
    .locator('input[type=file]')
    .setInputFiles([file('a.xml', eInvoice()), file('yarım.xml', '<Invoice>')]);
  await expect(page.getByRole('alert')).toContainText('yarım.xml: XML bozuk');
  await page.getByRole('link', { name: THEM.name }).click();

  await page.getByRole('button', { name: 'Faturadaki bilgilerle tedarikçi aç' }).click();
  await expect(page.getByLabel('Tedarikçi kartı')).toHaveValue(THEM.name);
  await page.getByLabel('1. satırın karşılığı').fill('şişe');
  await page.getByRole('option', { name: 'Şişe 50 cl' }).click();
  await expect(page.getByText('Hazır', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Taslak oluştur' }).click();
  await expect(page.getByText('Gelen e-faturadan aktarıldı.')).toBeVisible();
  await expect(page.getByLabel('Fatura toplamları')).toContainText('₺1.308,00');
});
