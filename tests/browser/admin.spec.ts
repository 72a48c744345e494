import { readFileSync } from 'node:fs';
import { demoRequest } from '../api/admin/demo-request';
import { Client, registerCompany } from '../support/client';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  mailbox,
  settled,
  signInAs,
  test,
} from './support/fixtures';

const heading = (page) => page.getByRole('heading', { level: 1 });
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const companyPage = (owner) => `/admin/companies/${owner.me.companyId}`;

test('a demo request reaches the sales inbox and the console, where it is followed up', async ({
  page,
  superAdmin,
}) => {
  const asked = demoRequest();
  await new Client(superAdmin.url).post('/api/admin/demo-requests', asked);
  const mail = await mailbox.waitFor('satis@example.com', asked.company);
  expect(mail.text).toContain(asked.phone);
  expect(mail.text).toContain('Belirtilmedi');

  await page.goto('/admin/dashboard');
  await page.getByRole('button', { name: /^Bildirimler/ }).click();
  await page.getByRole('menuitem', { name: /demo talebi yanıt bekliyor/ }).click();
  await button(page, asked.company).click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByLabel('Durum').selectOption({ label: 'Görüşüldü' });
  await button(page, 'Kaydet').click();
  await expect(page.getByText('Talep güncellendi')).toBeVisible();
  await button(page, 'Filtreleri temizle').click();
  await expect(page.getByRole('row', { name: asked.company })).toContainText('Görüşüldü');
});

test('suspending a company signs out its open screen with the reason', async ({
  page,
  owner,
  operator,
  browser,
}) => {
  await page.goto('/dashboard');
  await settled(page);

  const theirs = await browser.newContext({ baseURL: owner.url });
  await signInAs(theirs, operator);
  const console = await theirs.newPage();
  await console.goto(companyPage(owner));
  await button(console, 'Askıya al').click();
  await button(console.getByRole('dialog'), 'Askıya al').click();
  await expect(console.getByText('Askıda', { exact: true })).toBeVisible();
  await theirs.close();

  await expect(page).toHaveURL(/\/login$/);
  await expect(
    page.getByText('Şirketiniz askıya alınmış durumda. Lütfen yöneticiniz ile iletişime geçin.'),
  ).toBeVisible();
});

test('a user is deactivated from the list', async ({ page, superAdmin }) => {
  const owner = await registerCompany(superAdmin.url);
  await page.goto(`/admin/users?q=${owner.me.email}`);
  await button(page, `Pasife al: ${owner.me.name}`).click();
  await button(page.getByRole('dialog'), 'Pasife al').click();
  await expect(page.getByRole('row', { name: owner.me.email })).toContainText('Pasif');
  expect((await owner.send('GET', '/api/identity/me')).body.code).toBe('auth/user-disabled');
});

// The settings are everyone's, so they are put back; a trial that is on for a moment blocks no other test.
test('an expired trial shows a notice that links to the support address', async ({
  page,
  context,
  superAdmin,
}) => {
  const owner = await registerCompany(superAdmin.url);
  const before = await superAdmin.get('/api/admin/settings');
  try {
    await page.goto(companyPage(owner));
    await button(page, 'Planı değiştir').click();
    await page.getByLabel('Denemenin son günü').fill('01.01.2020');
    await button(page, 'Kaydet').click();
    await expect(page.getByText('Plan güncellendi')).toBeVisible();

    await page.getByRole('link', { name: 'Ayarlar' }).click();
    await page.getByLabel('Deneme süresi uygulansın').check();
    await page.getByLabel('Destek e-posta adresi').fill('yardim@example.org');
    await button(page, 'Kaydet').click();
    await expect(page.getByText('Ayarlar kaydedildi')).toBeVisible();

    await signInAs(context, owner);
    await page.goto('/dashboard');
    const notice = page.getByRole('status').filter({ hasText: 'Deneme süreniz doldu' });
    await expect(notice.getByRole('link')).toHaveAttribute('href', 'mailto:yardim@example.org');
  } finally {
    await superAdmin.patch('/api/admin/settings', before);
  }
});

test("a company's own admin is refused the console", async ({ page, owner }) => {
  await page.goto('/dashboard');
  await expect(heading(page)).toContainText(owner.me.name);
  await expect(page.getByRole('link', { name: 'Sistem yönetimi' })).toHaveCount(0);
  await page.goto('/admin/companies');
  await expect(heading(page)).toHaveText('Erişim Reddedildi');
});

test('the frame collapses, leads to the workspace and back, and asks before signing out', async ({
  page,
  context,
  operator,
}) => {
  // A sign-in of its own, since this test ends it.
  const client = new Client(operator.url);
  await client.post('/api/identity/login', operator.login);
  await signInAs(context, client);

  await page.goto('/admin');
  await expect(page).toHaveURL(/\/admin\/dashboard$/);
  const menu = page.getByRole('navigation', { name: 'Yönetim menüsü' });
  await expect(menu.locator('[aria-current]')).toHaveText('Genel bakış');
  await expect(menu.getByRole('link', { name: 'İşlem kayıtları' })).toContainText('NEW');
  await button(page, 'Menüyü daralt').click();
  await menu.getByRole('link', { name: 'Şirketler' }).click();
  await expect(heading(page)).toHaveText('Şirketler');
  await expect(button(page, 'Menüyü genişlet')).toBeVisible();

  await button(page, 'Kullanıcı menüsü').click();
  await expect(page.getByRole('menu')).toContainText(`${operator.me.email}SUPER ADMIN`);
  await page.getByRole('menuitem', { name: 'Kullanıcı paneli' }).click();
  await page
    .getByRole('navigation', { name: 'Ana menü' })
    .getByRole('link', { name: 'Sistem yönetimi' })
    .click();
  await expect(heading(page)).toHaveText('Genel bakış');

  await button(page, 'Kullanıcı menüsü').click();
  await page.getByRole('menuitem', { name: 'Çıkış yap' }).click();
  await expect(page.getByRole('dialog')).toContainText('Çıkış yapmak istediğinize emin misiniz?');
  await button(page.getByRole('dialog'), 'Çıkış yap').click();
  await expect(page).toHaveURL(/\/login$/);
  expect((await client.send('GET', '/api/identity/me')).status).toBe(401);
});

for (const { path, title } of JSON.parse(readFileSync('mfe-admin/module.json', 'utf8')).routes.slice(1)) {
  test(`${title} is accessible in both themes, on a desktop and a phone @slow`, async ({
    page,
    superAdmin,
  }) => {
    const [sample] = (await superAdmin.get('/api/identity/platform/companies?sort=createdAt&limit=1')).items;
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(path.replace(':id', sample.id));
    await settled(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(page.getByRole('main')).not.toContainText(/-company|\b[a-z]+\.(created|issued|signed-in)\b/);
    await expectAccessible(page);

    await button(page, 'Açık temaya geç').click();
    await expect(page.locator('html')).not.toHaveClass(/dark/);
    await expectAccessible(page);
    await page.setViewportSize({ width: 390, height: 800 });
    await expectNoSidewaysScroll(page);
  });
}
