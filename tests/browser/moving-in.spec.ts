import { expect, expectAccessible, settled, test } from './support/fixtures';

test('a new company finds the way in, sees what its trial balance lacks, and mends it', async ({
  page,
  owner,
}) => {
  const button = (name) => page.getByRole('button', { name });
  async function bring(csv) {
    const file = { name: 'devir.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) };
    await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
    await button(/satırı aktar/).click();
    await button('Bitti').click();
  }
  await owner.addParty('Işık Market');

  await page.goto('/dashboard');
  await page.getByRole('link', { name: "Excel'den taşının" }).click();
  await button('Devir tarihini seç').click();
  await button('Kaydet').click();
  await page.getByRole('listitem', { name: 'Açılış mizanı' }).getByRole('button').click();
  await bring('Hesap Kodu;Borç;Alacak\n120;1.200,50;\n500;;1.200,50');
  await expect(page.getByRole('heading', { name: '120 Alıcılar: ₺1.200,50 fark' })).toBeVisible();
  await settled(page);
  await expectAccessible(page);

  await button('Dosya yükle').click();
  await bring('Ünvan;Bakiye\nIşık Market;1.200,50');
  await expect(page.getByText('Her hesap mizanla kuruşu kuruşuna tutuyor.')).toBeVisible();

  await page.getByRole('link', { name: '1 bakiye' }).click();
  await button('Tümünü geri al').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Geri al' }).click();
  await expect(page.getByText('Henüz aktarılmış satır yok')).toBeVisible();
});
