import { readFileSync, globSync } from 'node:fs';
import { seriousViolations } from './support/accessibility';
import { expect, openInPlace, settled, sidewaysScroll, test } from './support/fixtures';

const SCREENS_PER_TEST = 12;
/** The frame is the same everywhere, and a table's first rows speak for the rest. */
const CONTENT = { include: ['main'], exclude: ['tbody tr:nth-child(n+7)'] };
/** What the theme or the width can change. */
const LAYOUT_RULES = ['color-contrast', 'button-name', 'link-name', 'scrollable-region-focusable'];

const paths = globSync('mfe-*/module.json')
  .sort()
  .flatMap((file) => JSON.parse(readFileSync(file, 'utf8')).routes)
  .filter(({ path, requires }) => !path.includes(':') && !path.includes('*') && !requires.role)
  .map(({ path }) => path);

const switchTheme = (page) =>
  page.evaluate(() => document.querySelector<HTMLElement>('[aria-label$="temaya geç"]').click());

// One theme at each width keeps this quick, and both themes and both widths are still seen on every page.
async function inspect(page, path, part = undefined) {
  await settled(page);
  expect.soft(await page.getByRole('alert').allTextContents(), path).toEqual([]);
  expect.soft(await seriousViolations(page, part), path).toEqual([]);
  expect.soft(await sidewaysScroll(page), path).toBe(0);

  await switchTheme(page);
  await page.setViewportSize({ width: 390, height: 800 });
  expect.soft(await seriousViolations(page, part, LAYOUT_RULES), `${path} on a phone`).toEqual([]);
  // Charts take their new width a frame later.
  await expect.poll(() => sidewaysScroll(page), `${path} on a phone`).toBe(0);

  await switchTheme(page);
  await page.setViewportSize({ width: 1440, height: 900 });
}

test('the dashboard and its frame show the sample company accessibly', async ({ page, sample }) => {
  await page.goto('/dashboard');
  await expect(page.getByRole('banner')).toContainText(sample.me.company.name);
  await expect(page.getByText('Örnek veri', { exact: true })).toBeVisible();
  await inspect(page, '/dashboard');
});

for (let from = 0; from < paths.length; from += SCREENS_PER_TEST) {
  const some = paths.slice(from, from + SCREENS_PER_TEST);
  test(`${some[0]} to ${some.at(-1)} are accessible, on a desktop and a phone @slow`, async ({
    page,
    sample,
  }) => {
    test.slow();
    await page.goto('/profile');
    await expect(page.getByRole('banner')).toContainText(sample.me.company.name);
    for (const path of some) {
      await settled(page);
      await openInPlace(page, path);
      await inspect(page, path, CONTENT);
    }
  });
}
