import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, expectAccessible, test } from './support/fixtures';

async function save(page, start) {
  const download = page.waitForEvent('download');
  await start();
  return readFileSync(await (await download).path());
}

async function exportAs(page, item) {
  await page.getByRole('button', { name: 'Dışa aktar' }).click();
  return save(page, () => page.getByRole('menuitem', { name: item }).click());
}

test('a list exports all its pages, with what its cells load, as a spreadsheet of numbers and dates', async ({
  page,
  sample,
}) => {
  const { total } = await sample.get('/api/products/moves');
  await page.goto('/products/movement');
  const files = unzipSync(await exportAs(page, 'Excel indir'));
  const rows = strFromU8(files['xl/worksheets/sheet1.xml']).split('<row ').slice(5);
  expect(total).toBeGreaterThan(200);
  expect(rows).toHaveLength(total);
  expect(rows.at(-1)).toMatch(/<c r="A\d+"[^>]*><v>4\d{4}<\/v>/);

  await page.goto('/modules/sales?status=issued&sort=date');
  const lines = (await exportAs(page, 'CSV indir')).toString().trim().split('\r\n');
  expect(lines[0]).toContain('Tarih;Fatura no;Müşteri;Vade;Durum;Matrah;KDV;Toplam');
  expect(lines[1]).toMatch(/^\d\d\.\d\d\.\d{4};[A-Z]{3}\d{13};/);
  for (const line of lines.slice(1))
    expect(line).toMatch(/;(Ödendi|Açık|Kısmen ödendi|Vadesi geçti|[^;]*[İi]ade[^;]*);\d+,\d\d;/);
});

test('an owner downloads all the data, then a person’s, and anonymises them', async ({ page, owner }) => {
  await owner.addParty('Işık Çiğdem');
  await page.goto('/settings?tab=data');
  for (const [name, before] of [
    ['ZIP olarak indir', () => null],
    ['Verilerini indir', () => page.getByPlaceholder('Ad soyad').fill('isik')],
  ]) {
    await before();
    const files = unzipSync(await save(page, () => page.getByRole('button', { name }).click()));
    expect(strFromU8(files['customers/parties.jsonl'])).toContain('Işık Çiğdem');
  }

  await page.getByRole('button', { name: 'Anonimleştir' }).click();
  await page.getByLabel('geri alınamayacağını').check();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Anonimleştir' }).click();
  await expect(page.getByRole('row', { name: /Anonim kişi 1/ })).toContainText('Tamamlandı');
  await expect(page.getByText('Bu adda bir kişi yok')).toBeVisible();
});
