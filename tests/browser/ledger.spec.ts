import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from './support/fixtures';

const row = (page, text) => page.getByRole('row').filter({ hasText: text });

test('an entry typed without a mouse reaches the statements, which open, print and reverse it', async ({
  page,
  owner,
}) => {
  test.slow();
  await owner.addParty('Çınar Emlak', ['supplier']);
  /** Types each text and presses Enter after it. */
  async function type(...texts) {
    for (const text of texts) {
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    }
  }

  await test.step('open a sub-account', async () => {
    await page.goto('/modules/accounting/chart-of-accounts/add');
    await expect(page.getByLabel('Üst hesap')).toBeFocused();
    await type('770', 'Kira');
    await page.keyboard.press('Control+Enter');
    await expect(page.getByRole('heading', { name: '770.01 Kira' })).toBeVisible();
  });

  await test.step('type the entry', async () => {
    await page.goto('/modules/accounting/journal-entries/add');
    await expect(page.getByLabel('Tarih', { exact: true })).toBeFocused();
    await type('05.03.2025', 'Mart kirası', '153');
    await expect(page.getByText('153 hesabı yalnızca stok kayıtlarından işlenir')).toBeVisible();
    await type('77001', '', '1.000', '191', '', '', '200');
    await expect(page.getByText('₺1.200,00 alacak eksik')).toBeVisible();
    await expect(page.getByLabel('3. satır hesabı')).toBeFocused();
    await page.keyboard.press('Control+Enter');
    await expect(page.getByText('Fiş denk değil')).toBeVisible();

    await page.getByLabel('3. satır hesabı').focus();
    await type('320', 'cinar', '', '', '');
    await expect(page.getByLabel('3. satır alacak')).toBeFocused();
    await expect(page.getByLabel('3. satır alacak')).toHaveValue('1.200,00');
    await expectAccessible(page);
    await type('');
    await expect(page.getByRole('button', { name: 'Fişi kaydet' })).toBeFocused();
    await type('');
    await expect(row(page, 'Satıcılar')).toContainText('Çınar Emlak');
  });

  await test.step('print and export the balance sheet', async () => {
    await page.goto('/modules/accounting/balance-sheet?date=2025-03-31');
    await expect(row(page, 'Pasif (Kaynaklar) Toplamı')).toContainText('200,00');
    const choose = async (name) => {
      await page.getByRole('button', { name: 'Yazdır / indir' }).click();
      await page.getByRole('menuitem', { name, exact: true }).click();
    };
    const [download] = await Promise.all([page.waitForEvent('download'), choose('Excel indir')]);
    expect(download.suggestedFilename()).toBe('Bilanço 31.03.2025.xlsx');
    expect((await readFile(await download.path())).subarray(0, 2).toString()).toBe('PK');

    await page.evaluate(() => (window.print = () => document.body.setAttribute('data-printed', '')));
    await choose('Yazdır');
    await expect(page.locator('body')).toHaveAttribute('data-printed');
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('table')).toHaveCount(1);
    await expect(row(page, '591 Dönem Net Zararı')).toContainText('-1.000,00');
    await page.emulateMedia({ media: 'screen' });
  });

  await test.step('open a figure down to its entry, and reverse that', async () => {
    await row(page, '591 Dönem Net Zararı').getByRole('link', { name: '-1.000,00' }).click();
    await page.getByRole('link', { name: '05.03.2025' }).click();
    await page.getByRole('button', { name: 'Ters kayıt yap' }).click();
    await expect(page.getByLabel('Gerekçe')).toBeFocused();
    await type('Yanlış ay');
    await expect(page.getByText('ters kayıtla geri alındı')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Ters kayıt yap' })).toHaveCount(0);
  });
});
