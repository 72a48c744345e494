import { readFileSync, globSync } from 'node:fs';
import { expect, expectAccessible, expectNoSidewaysScroll, settled, test } from './support/fixtures';

const paths = globSync('mfe-*/module.json')
  .flatMap((file) => JSON.parse(readFileSync(file, 'utf8')).routes)
  .filter(({ path, requires }) => !path.includes(':') && !path.includes('*') && !requires.role)
  .map(({ path }) => path);

// One theme at each width keeps this quick, and both themes and both widths are still seen on every page.
async function inspect(page) {
  await settled(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.getByRole('button', { name: 'Açık temaya geç' }).click();
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

for (const path of ['/dashboard', ...paths]) {
  test(`${path} shows the sample company accessibly, on a desktop and a phone`, async ({ page, sample }) => {
    await page.goto(path);
    await expect(page.getByRole('banner')).toContainText(sample.me.company.name);
    await expect(page.getByText('Örnek veri', { exact: true })).toBeVisible();
    await inspect(page);
  });
}
