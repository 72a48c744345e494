import { PASSWORD, registerCompany } from '../support/client';
import { expect, expectNoSidewaysScroll, settled, test } from './support/fixtures';

const menu = (page) => page.getByRole('navigation', { name: 'Ana menü' });
const heading = (page) => page.getByRole('heading', { level: 1 });

test('a visitor is sent to sign in, comes back to the page they wanted, and signs out', async ({
  page,
  baseURL,
}) => {
  const { me } = await registerCompany(baseURL);
  await page.goto('/modules/customers?role=supplier');
  await page.getByLabel('E-posta').fill(me.email);
  await page.getByLabel('Şifre', { exact: true }).fill('yanlış-şifre');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('E-posta veya şifre hatalı');

  await page.getByLabel('Şifre', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/modules/customers?role=supplier');

  await page.getByRole('button', { name: 'Kullanıcı menüsü' }).click();
  await page.getByRole('menuitem', { name: 'Çıkış yap' }).click();
  await expect(page).toHaveURL('/login');
  expect((await page.request.get('/api/identity/me')).status()).toBe(401);
});

test('the theme is dark until light is chosen, and the choice is remembered', async ({ page }) => {
  await page.goto('/login');
  await expect(page.locator('html')).toHaveClass(/dark/);
  await page.getByRole('button', { name: 'Açık temaya geç' }).click();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Koyu temaya geç' })).toBeVisible();
  await expect(page.locator('html')).not.toHaveClass(/dark/);
  expect(await page.evaluate(() => localStorage.getItem('dashboard_theme'))).toBe('light');
});

test('the palette finds actions and records, whatever their case and accents', async ({ page, owner }) => {
  await owner.addParty('Işık Gıda');
  await page.goto('/dashboard');
  await settled(page);

  await page.keyboard.press('Control+k');
  await page.keyboard.type('isik');
  await expect(page.getByRole('option', { name: /Işık Gıda/ })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText('Işık Gıda');

  await page.keyboard.press('Control+k');
  await page.keyboard.type('cariler');
  await expect(page.getByRole('option', { selected: true })).toHaveText('Cariler');
  await page.getByRole('dialog').getByRole('combobox').fill('YENİ CARİ');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Unvan')).toBeFocused();

  await page.keyboard.press('Control+k');
  await page.keyboard.type('yeni firsat');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Yeni fırsat' })).toBeVisible();
  await expect(page).toHaveURL('/modules/customers/opportunities');
});

test('an unknown address gets the 404 page, whose search leads to the dashboard', async ({ page, owner }) => {
  await owner.addParty('Çam Market');
  await page.goto('/olmayan/sayfa');
  await expect(heading(page)).toHaveText('Sayfa Bulunamadı');
  await page.getByRole('searchbox').fill('cam');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/dashboard');
  await expect(page.getByRole('option', { name: /Çam Market/ })).toBeVisible();
});

test('a page that cannot be rendered gets the error screen', async ({ page, owner }) => {
  await page.route('/api/identity/me', (route) => route.fulfill({ json: { ...owner.me, company: null } }));
  await page.goto('/dashboard');
  await expect(heading(page)).toHaveText('Beklenmeyen Bir Hata Oluştu');
  await expect(page.getByRole('link', { name: /@/ })).toHaveAttribute('href', /^mailto:\w+@example\./);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Sayfayı yenile' }).click();
  await expect(heading(page)).toContainText(owner.me.name);
});

for (const [part, pattern] of [
  ['whole', '/mfe/products/**'],
  ['missing its chunks', /\/mfe\/products\/(?!mf-manifest|remoteEntry)/],
]) {
  test(`a remote that is down (${part}) gets a retry panel, and the others work`, async ({
    page,
    owner,
    pageErrors,
  }) => {
    await owner.addParty('Çam Market');
    await owner.addItem('Zeytinyağı');
    await page.route(pattern, (route) => route.abort());
    await page.goto('/modules/products');
    await expect(page.getByRole('alert')).toContainText('modülü yüklenemedi');

    await menu(page).getByRole('link', { name: 'Cariler' }).click();
    await expect(page.getByRole('link', { name: 'Çam Market' })).toBeVisible();

    await page.goBack();
    await expect(page.getByRole('alert')).toContainText('modülü yüklenemedi');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Tekrar dene' }).click();
    await expect(page.getByRole('link', { name: 'Zeytinyağı' })).toBeVisible();
    pageErrors.length = 0;
  });
}

test('a module is loaded only when it is opened', async ({ page, owner }) => {
  await owner.addParty('Çam Market');
  const loaded = new Set();
  page.on('request', (request) => loaded.add(/\/mfe\/(\w+)/.exec(request.url())?.[1]));
  await page.goto('/modules/customers');
  await expect(page.getByRole('link', { name: 'Çam Market' })).toBeVisible();
  await expect(menu(page).getByRole('link', { name: 'Ürünler' })).toBeVisible();
  expect([...loaded].filter(Boolean)).toEqual(['customers']);
});

test("a list's filters survive a reload, and no match offers to clear them", async ({ page, owner }) => {
  await owner.addParty('Çam Market');
  await owner.addParty('Şeker Toptan', ['supplier']);
  await page.goto('/modules/customers');
  await page.getByRole('button', { name: 'Tedarikçi' }).click();
  await page.getByRole('searchbox').fill('seker');
  await expect(page).toHaveURL('/modules/customers?role=supplier&q=seker');
  await page.reload();
  await expect(page.getByRole('table').getByRole('link')).toHaveText(['Şeker Toptan']);

  await page.getByRole('searchbox').fill('cam');
  await expect(page.getByText('Eşleşen kayıt yok')).toBeVisible();
  await page.getByRole('button', { name: 'Filtreleri temizle' }).click();
  await expect(page.getByRole('table').getByRole('link')).toHaveText(['Çam Market', 'Şeker Toptan']);
});

test('typed input survives a lost reply and an attempt to leave, and is saved once', async ({
  page,
  owner,
}) => {
  await page.goto('/modules/customers/add');
  await page.getByLabel('Unvan').fill('Çam Market');
  await menu(page).getByRole('link', { name: 'Panel' }).click();
  await page.getByRole('button', { name: 'Sayfada kal' }).click();

  await page.route('/api/customers/parties', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await page.getByRole('button', { name: 'Kaydet' }).click();
  await expect(page.getByRole('alert')).toContainText('Ağ bağlantısı hatası');
  await page.getByRole('button', { name: 'Kaydet' }).click();
  await expect(heading(page)).toHaveText('Çam Market');
  expect((await owner.get('/api/customers/parties')).total).toBe(1);
});

test('on a phone the menu is a drawer', async ({ page, owner }) => {
  await owner.addParty('Çok Uzun Unvanlı Gıda Temizlik Ambalaj Sanayi ve Ticaret Limited Şirketi');
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('/dashboard');
  await page.getByRole('button', { name: 'Menüyü aç' }).click();
  await page.getByRole('dialog').getByRole('link', { name: 'Cariler' }).click();
  await expect(page.getByRole('link', { name: /Çok Uzun/ })).toBeVisible();
  await expectNoSidewaysScroll(page);
});
