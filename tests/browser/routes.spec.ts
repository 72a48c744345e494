import { addressOf, SCREENS } from '../routes/screens';
import { addMember, addRole } from '../support/team';
import { expect, mailbox, signInAs, test } from './support/fixtures';

const guarded = SCREENS.filter(({ requires }) => requires !== 'public');
const forOperator = guarded.filter(({ requires }) => requires.role);
const needingRights = guarded.filter(({ requires }) => requires !== 'signed-in');

const navigate = (page, path) =>
  page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);

/**
 * Opens each screen without a page load, and expects it to end at `/login`, at `/403` or `open`.
 * The 404 page comes between two screens, so that the last verdict cannot pass for the next.
 */
async function expectVerdict(page, screens, expected) {
  const notFound = /^Sayfa Bulunamadı/;
  await page.goto('/böyle-bir-sayfa-yok');
  const verdicts = {};
  for (const { path } of screens) {
    await expect(page).toHaveTitle(notFound);
    await navigate(page, addressOf(path));
    await expect(page, path).not.toHaveTitle(notFound);
    const { pathname } = new URL(page.url());
    verdicts[path] = ['/login', '/403'].includes(pathname) ? pathname : 'open';
    await navigate(page, '/böyle-bir-sayfa-yok');
  }
  expect(verdicts).toEqual(Object.fromEntries(screens.map(({ path }) => [path, expected])));
}

const without = (screens) => guarded.filter((screen) => !screens.includes(screen));

test('every guarded screen sends a visitor to sign in, but for /bi, which has a page for visitors', async ({
  page,
}) => {
  await expectVerdict(
    page,
    guarded.filter(({ path }) => path !== '/bi'),
    '/login',
  );
});

test('a member without permissions opens only the screens that need none', async ({
  page,
  context,
  owner,
}) => {
  await signInAs(context, await addMember(owner, mailbox, (await addRole(owner, [])).id));
  await expectVerdict(page, needingRights, '/403');
  await expectVerdict(page, without(needingRights), 'open');
});

test('an owner opens every screen but the operator’s @slow', async ({ page, owner }) => {
  expect(owner.me.permissions).toEqual(['*']);
  await expectVerdict(page, without(forOperator), 'open');
  await expectVerdict(page, forOperator, '/403');
});

test('a super_admin opens the operator’s screens', async ({ page, superAdmin }) => {
  expect(superAdmin.me.role).toBe('super_admin');
  await expectVerdict(page, forOperator, 'open');
});
