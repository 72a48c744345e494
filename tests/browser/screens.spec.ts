import { SCREENS } from '../routes/screens';
import { seriousViolations } from './support/accessibility';
import { expect, openInPlace, settled, sidewaysScroll, test } from './support/fixtures';

/** The frame is the same everywhere, and a table's first rows speak for the rest. */
const CONTENT = { include: ['main'], exclude: ['tbody tr:nth-child(n+7)'] };
/** What the theme or the width can change. */
const LAYOUT_RULES = ['color-contrast', 'button-name', 'link-name', 'scrollable-region-focusable'];

const guarded = SCREENS.filter(({ requires }) => requires !== 'public');
const isRecord = ({ path }) => path.includes(':');
const fixedPaths = new Set(SCREENS.map(({ path }) => path));

const switchTheme = (page) =>
  page.evaluate(() => document.querySelector<HTMLElement>('[aria-label$="temaya geç"]').click());

/** With `TA_TEST_SCREENSHOTS` naming a folder, each screen is saved there, to be looked at. */
async function photograph(page, path) {
  const folder = process.env.TA_TEST_SCREENSHOTS;
  const name = `${test.info().title.split(' ')[1]}-${page.viewportSize().width}${path.replace(/\W/g, '-')}`;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png` });
}

// One theme at each width keeps this quick, and both themes and both widths are still seen on every page.
async function inspect(page, path, part = undefined) {
  await settled(page);
  await photograph(page, path);
  expect.soft(await page.getByRole('alert').allTextContents(), path).toEqual([]);
  expect.soft(await seriousViolations(page, part), path).toEqual([]);
  expect.soft(await sidewaysScroll(page), path).toBe(0);

  await switchTheme(page);
  await page.setViewportSize({ width: 390, height: 800 });
  expect.soft(await seriousViolations(page, part, LAYOUT_RULES), `${path} on a phone`).toEqual([]);
  // Charts take their new width a frame later.
  await expect
    .configure({ soft: true })
    .poll(() => sidewaysScroll(page), `${path} on a phone`)
    .toBe(0);
  await photograph(page, path);

  await switchTheme(page);
  await page.setViewportSize({ width: 1440, height: 900 });
}

test('the dashboard and its frame show the sample company accessibly', async ({ page, sample }) => {
  await page.goto('/dashboard');
  await expect(page.getByRole('banner')).toContainText(sample.me.company.name);
  await expect(page.getByText('Örnek veri', { exact: true })).toBeVisible();
  await inspect(page, '/dashboard');
});

/** Goes by way of the 404 page, which is quicker than a page load and leaves nothing of the last screen. */
async function open(page, address) {
  await openInPlace(page, '/böyle-bir-sayfa-yok');
  await expect(page).toHaveTitle(/^Sayfa Bulunamadı/);
  await openInPlace(page, address);
}

/** Inspects each screen, and one record of each kind that they link to. */
async function inspectAll(page, screens) {
  test.setTimeout(1_800_000);
  const complaints = [];
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) complaints.push(`${page.url()}: ${message.text()}`);
  });
  const visits = screens.filter((screen) => !isRecord(screen)).map(({ path }) => [path, path]);
  const unseen = new Set(screens.filter(isRecord).map(({ path }) => path));
  for (const [path, address] of visits) {
    await open(page, address);
    await inspect(page, path, (await page.locator('main').count()) > 0 ? CONTENT : undefined);
    const links = await page
      .locator('main a[href^="/"]')
      .evaluateAll((all) => all.map((link) => link.pathname));
    for (const pattern of unseen) {
      const matcher = new RegExp(`^${pattern.replace(/:\w+/g, '[^/]+')}$`);
      const link = links.find((each) => matcher.test(each) && !fixedPaths.has(each));
      if (link && unseen.delete(pattern)) visits.push([pattern, link]);
    }
  }
  expect(complaints).toEqual([]);
}

const ofCompanies = guarded.filter(({ requires }) => !requires.role);

test('the sample company’s screens are accessible, on a desktop and a phone @slow', async ({
  page,
  sample,
}) => {
  await page.goto('/profile');
  await expect(page.getByRole('banner')).toContainText(sample.me.company.name);
  await inspectAll(page, ofCompanies);
});

test('an empty company’s screens are too, with the themes swapped @slow', async ({ page, owner }) => {
  await page.goto('/profile');
  await expect(page.getByRole('banner')).toContainText(owner.me.company.name);
  await switchTheme(page);
  await inspectAll(page, ofCompanies);
});

test('the operator’s screens are too @slow', async ({ page, superAdmin }) => {
  await page.goto('/profile');
  await expect(page.getByRole('banner')).toContainText(superAdmin.me.company.name);
  await inspectAll(
    page,
    guarded.filter(({ requires }) => requires.role),
  );
});
