import { PASSWORD, registerCompany } from '../support/client';
import { invite, newAddress } from '../support/team';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  mailbox,
  settled,
  signInAs,
  test,
} from './support/fixtures';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('an invited clerk joins by the mailed link, meets 403, and is shut out once deactivated', async ({
  page,
  owner,
  browser,
}) => {
  await page.goto('/settings/roles?tab=roles');
  await press(page, 'Yeni rol');
  await page.getByLabel('Rol adı').fill('Tezgâhtar');
  await page.getByLabel('Cariler: Tümü').check();
  await expect(page.getByLabel('Cariler: Ekleme')).toBeChecked();
  await press(page, 'Kaydet');
  await expect(page.getByRole('row', { name: /Tezgâhtar/ })).toBeVisible();

  const email = newAddress();
  await page.getByRole('tab', { name: 'Kullanıcılar' }).click();
  await press(page, 'Kullanıcı davet et');
  await page.getByLabel('E-posta').fill(email);
  await page.getByRole('combobox', { name: 'Rol' }).selectOption({ label: 'Tezgâhtar' });
  await press(page, 'Daveti gönder');
  await expect(page.getByRole('table', { name: 'Bekleyen davetler' })).toContainText(email);

  const clerk = await (await browser.newContext()).newPage();
  const { link } = await mailbox.waitFor(email, 'davet');
  await clerk.goto(link);
  await clerk.getByLabel('Ad soyad').fill('Deneme Tezgâhtar');
  await clerk.getByLabel('Şifre', { exact: true }).fill(PASSWORD);
  await expectAccessible(clerk);
  await press(clerk, 'Şirkete katıl');
  await expect(clerk.getByTitle('Şirket değiştir')).toHaveText(owner.me.company.name);
  await clerk.goto('/modules/accounting');
  await expect(clerk.getByRole('heading', { name: 'Erişim Reddedildi' })).toBeVisible();
  await expect(clerk.getByText('Mevcut rolünüz')).toContainText('Tezgâhtar');
  await clerk.goto(link);
  await expect(clerk.getByRole('heading', { name: 'Davet açılamadı' })).toBeVisible();

  await press(page, 'Deneme Tezgâhtar için işlemler');
  await page.getByRole('menuitem', { name: 'Pasife al' }).click();
  await press(page, 'Pasife al');
  await expect(page.getByRole('row', { name: /Deneme Tezgâhtar/ })).toContainText('Pasif');
  await clerk.goto('/modules/customers');
  await expect(clerk.getByText('Hesabınız pasif durumda')).toBeVisible();
  await clerk.context().close();
});

test('two tabs on two companies each post to their own, also after a reload', async ({
  page,
  context,
  owner,
}) => {
  await page.goto('/modules/customers/add');
  const second = await context.newPage();
  await second.goto('/dashboard');
  await second.getByTitle('Şirket değiştir').click();
  await second.getByRole('menuitem', { name: 'Yeni şirket kur' }).click();
  await second.getByLabel('Şirket adı').fill('İkinci Şirket');
  await press(second, 'Şirketi kur');
  await expect(second.getByTitle('Şirket değiştir')).toHaveText('İkinci Şirket');
  await second.goto('/modules/customers/add');

  for (const [tab, name] of [
    [page, 'Birinci Alıcı'],
    [second, 'İkinci Alıcı'],
  ]) {
    await tab.reload();
    await tab.getByLabel('Unvan').fill(name);
    await press(tab, 'Kaydet');
    await expect(tab.getByRole('heading', { name })).toBeVisible();
  }
  const partiesOf = async ({ id }) =>
    (await owner.ok('GET', '/api/customers/parties', undefined, { 'x-company-id': id })).items.map(
      ({ name }) => name,
    );
  const { items } = await owner.get('/api/identity/companies');
  expect(await Promise.all(items.map(partiesOf))).toEqual([['Birinci Alıcı'], ['İkinci Alıcı']]);

  await second.getByTitle('Şirket değiştir').click();
  await second.getByRole('menuitem', { name: /Deneme Ticaret/ }).click();
  await expect(second.getByTitle('Şirket değiştir')).toHaveText('Deneme Ticaret');
});

test('a tab whose sign-in is replaced by another account says so', async ({ page, context, owner }) => {
  await page.goto('/dashboard');
  await expect(page.getByTitle('Şirket değiştir')).toHaveText(owner.me.company.name);
  await signInAs(context, await registerCompany(owner.url));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page).toHaveURL('/login');
  await expect(page.getByText('Başka bir sekmede farklı bir hesapla giriş yapıldı')).toBeVisible();
});

test('an invited address that has a login is offered a password reset', async ({ page, baseURL }) => {
  const [owner, guest] = [await registerCompany(baseURL), await registerCompany(baseURL)];
  await page.goto((await invite(owner, mailbox, 'employee', guest.me.email)).link);
  await page.getByRole('link', { name: 'sıfırlayın' }).click();
  await expect(page).toHaveURL('/forgot-password');
});

test('settings are checked and take effect on products and invoices', async ({ page, owner }) => {
  await page.goto('/settings');
  await press(page, 'Hesap ekle');
  await page.getByLabel('Banka ve şube').fill('Deneme Bankası');
  await page.getByLabel('IBAN').fill('TR82 9999 8000 0000 0012 3456 87');
  await page.getByLabel('KDV oranı').selectOption('10');
  await press(page, 'Kaydet');
  await expect(page.getByText('kontrol haneleri tutmuyor')).toBeVisible();
  await page.getByRole('tab', { name: 'Numara serileri' }).click();
  await press(page, 'Sayfada kal');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByLabel('IBAN').fill('TR82 9999 8000 0000 0012 3456 78');
  await press(page, 'Kaydet');
  await expect(page.getByText('Şirket bilgileri kaydedildi')).toBeVisible();
  await page.locator('input[type=file]').setInputFiles({
    name: 'logo.png',
    mimeType: 'image/png',
    buffer: await page.screenshot({ clip: { x: 0, y: 0, width: 56, height: 56 } }),
  });
  await expect(page.getByAltText('Şirket logosu')).toHaveJSProperty('naturalWidth', 56);

  await page.getByRole('tab', { name: 'Numara serileri' }).click();
  const sales = page.locator('section', { hasText: 'Satış faturası' });
  await sales.getByLabel('Seri öneki').fill('abc');
  await sales.getByLabel('İlk sıra numarası').fill('42');
  await press(sales, 'Seriyi kaydet');
  await expect(sales).toContainText(/ABC\d{4}000000042/);
  await press(page, 'İrsaliye');
  const deliveries = page.locator('section', { hasText: 'Satış irsaliyesi' });
  await deliveries.getByLabel('Seri öneki').fill('svk');
  await press(deliveries, 'Seriyi kaydet');
  await expect(deliveries).toContainText(/SVK\d{4}000000001/);

  await page.goto('/products/add');
  await expect(page.getByLabel('KDV oranı')).toHaveValue('10');
  const today = new Date().toLocaleDateString('sv', { timeZone: 'Europe/Istanbul' });
  const service = await owner.addItem('Montaj', { kind: 'service' });
  const invoice = await owner.sell(await owner.addParty('Alıcı'), today, [[service, '1', '100']]);
  await page.goto(`/sales/${invoice.id}`);
  await expect(page.getByText('TR82 9999 8000 0000 0012 3456 78').first()).toBeVisible();
});

test('an API key is shown once, works until it is revoked, and leaves a trail', async ({ page, owner }) => {
  await page.goto('/settings?tab=api-keys');
  await press(page, 'Yeni anahtar');
  await page.getByLabel('Anahtar adı').fill('Mağaza');
  await page.getByLabel('Tüm bölümler: Görüntüleme').check();
  await press(page, 'Anahtarı oluştur');
  const secret = await page.getByRole('textbox', { name: 'API anahtarı' }).inputValue();
  await press(page, 'Tamam');
  const status = async () =>
    (await fetch(`${owner.url}/api/products/items`, { headers: { authorization: `Bearer ${secret}` } }))
      .status;
  expect(await status()).toBe(200);

  await press(page, 'İptal et');
  await press(page, 'Anahtarı iptal et');
  await expect(page.getByRole('row', { name: /Mağaza/ })).toContainText('İptal edildi');
  expect(await status()).toBe(401);
  await page.getByRole('tab', { name: 'İşlem geçmişi' }).click();
  await expect(page.getByText('Mağaza API anahtarı iptal edildi')).toBeVisible();
});

for (const [theme, width] of [
  ['dark', 1440],
  ['light', 390],
]) {
  test(`the settings pages are accessible in the ${theme} theme, ${width} pixels wide @slow`, async ({
    page,
    sample,
  }) => {
    await page.addInitScript((chosen) => localStorage.setItem('dashboard_theme', chosen), theme);
    await page.setViewportSize({ width, height: 900 });
    const tabs = ['company', 'series', 'api-keys', 'audit-log'].map((tab) => `/settings?tab=${tab}`);
    for (const path of [...tabs, '/settings/roles', '/settings/roles?tab=roles']) {
      await page.goto(path);
      await settled(page);
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    }
    await expect(page.getByTitle('Şirket değiştir')).toHaveText(sample.me.company.name);
    await press(page, 'Satış Temsilcisi rolünü düzenle');
    await page
      .getByRole('dialog')
      .evaluate((dialog) => Promise.all(dialog.getAnimations().map(({ finished }) => finished)));
    await expectAccessible(page);
  });
}
