import { execFileSync, spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from './support/fixtures';

const hasHledger = spawnSync('hledger', ['--version']).status === 0;

test('an asset is registered, December is proved and closed, and then the year', async ({ page, owner }) => {
  const customer = await owner.addParty('Işık Market');
  const service = await owner.addItem('Nakliye', { kind: 'service' });
  await owner.sell(customer, '2025-12-05', [[service, '1', '5000']]);
  const draft = await owner.sell(customer, '2025-12-20', [[service, '1', '100']], { issue: false });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const verdict = page.getByRole('region', { name: 'Durum' });
  async function confirm(name) {
    await button(name).click();
    await page.getByRole('dialog').getByRole('button', { name }).click();
  }

  await page.goto('/modules/accounting/fixed-assets');
  await button('Yeni sabit kıymet').first().click();
  await page.getByLabel('Ad', { exact: true }).fill('Raf sistemi');
  await page.getByLabel('Alış tarihi', { exact: true }).fill('01.12.2025');
  await page.getByLabel('Maliyet bedeli').fill('10.000');
  await button('Kaydet').click();
  await expect(page.getByRole('row', { name: /^2025/ })).toContainText('₺2.000,00');

  await page.goto('/modules/accounting/month-end');
  await expect(verdict).toContainText('Aralık 2025 defterleri tutuyor');
  await expect(page.getByRole('link', { name: 'Satış faturası taslağı' })).toHaveAttribute(
    'href',
    `/sales/${draft.id}`,
  );
  await expect(page.getByText('Ödenecek KDV ₺1.000,00')).toBeVisible();
  await button('Hepsini kaydet').click();
  await expect(verdict).toContainText(/kapanmaya hazır.*₺3.000,00/);
  await confirm('Ayı kapat');
  await expect(verdict).toContainText('Aralık 2025 kapatıldı');
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await button('Paketi indir').click();
  expect((await readFile(await (await download).path())).subarray(0, 2).toString()).toBe('PK');

  await verdict.getByRole('link', { name: 'Yıl sonu' }).click();
  await confirm('Yılı kapat');
  await expect(verdict).toContainText(/2025 yılı kapatıldı.*₺3.000,00/);
  await confirm('Kapanışı geri al');
  await expect(verdict).toContainText('2025 yılı kapanmaya hazır');
  await page.getByRole('link', { name: 'Aralık 2025: kapalı' }).click();
  await confirm('Yeniden aç');
  await expect(verdict).toContainText('Aralık 2025 kapanmaya hazır');
});

test("hledger finds the trial balance in the sample company's exported journal", async ({ page, sample }) => {
  test.skip(!hasHledger, 'hledger is not installed');
  const { next: month } = await sample.get('/api/accounting/closing-calendar');
  await page.goto(`/modules/accounting/month-end?month=${month}`);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'hledger dosyası' }).click();
  const file = await download;
  const [lastDay] = file.suggestedFilename().match(/\d{4}-\d\d-\d\d/);

  const journals = [
    [await readFile(await file.path()), `to=${lastDay}`],
    [await sample.get('/api/accounting/exports/hledger'), ''],
    [await sample.get(`/api/accounting/exports/hledger?from=${month}-10`), ''],
  ];
  for (const [input, query] of journals) {
    const csv = execFileSync(
      'hledger',
      ['-f', 'journal:-', 'balance', '--depth=1', '--no-total', '-O', 'csv'],
      {
        input,
        encoding: 'utf8',
        env: { ...process.env, LC_ALL: 'C.UTF-8' },
      },
    );
    const theirs = [...csv.matchAll(/^"(\d{3}) .*","(.*) TRY"$/gm)].map(([, code, balance]) => [
      code,
      balance,
    ]);
    const { rows } = await sample.get(`/api/accounting/trial-balance?${query}`);
    const ours = rows.filter(({ closing }) => closing !== '0.00').map(({ code, closing }) => [code, closing]);
    expect(ours.length).toBeGreaterThan(10);
    expect(theirs).toEqual(ours);
  }
});
