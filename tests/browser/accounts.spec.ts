import { TOTP } from 'otpauth';
import { PASSWORD, registerCompany, registration } from '../support/client';
import { setStoredUser } from '../support/stored-user';
import { expect, expectAccessible, expectNoSidewaysScroll, mailbox, settled, test } from './support/fixtures';

const NEW_PASSWORD = 'yepyeni-şifre';

const field = (page, label) => page.getByLabel(label, { exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

async function signIn(page, email, password = PASSWORD) {
  await fill(page, { 'E-posta': email, Şifre: password });
  await button(page, 'Giriş Yap').click();
}

async function expectAccessibleInBothThemes(page) {
  for (let theme = 0; theme < 2; theme++) {
    // Colours in mid-fade would fail the contrast check.
    await page.evaluate(() => {
      for (const animation of document.getAnimations())
        if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    });
    await expectAccessible(page);
    await page.evaluate(() => document.documentElement.classList.toggle('dark'));
  }
}

test('a visitor registers, and verifies their address by the mailed link', async ({ page, context }) => {
  const { email } = registration();
  await page.goto('/register');
  await button(page, 'Hesap Oluştur').click();
  for (const what of [
    'Ad soyad',
    'E-posta adresi',
    'Telefon numarası',
    'Şirket adı',
    'Şifre',
    'Şifre tekrarı',
  ])
    await expect(page.getByText(`${what} gereklidir`)).toBeVisible();
  await expectAccessibleInBothThemes(page);

  await field(page, 'Ad soyad').fill('I');
  await expect(field(page, 'Ad soyad')).toHaveAttribute('aria-invalid', 'false');
  await expect(field(page, 'Şirket adı')).toHaveAttribute('aria-invalid', 'true');
  await fill(page, {
    'Şirket adı': 'Işık Gıda',
    'E-posta': email.toUpperCase(),
    Telefon: '0555 000 00 00',
    Şifre: PASSWORD,
    'Şifre tekrarı': 'başka',
  });
  await button(page, 'Hesap Oluştur').click();
  await expect(page.getByText('Ad soyad en az 2 karakter olmalıdır')).toBeVisible();
  await expect(page.getByText('Şifreler eşleşmiyor')).toBeVisible();

  await fill(page, { 'Ad soyad': 'Deneme Kullanıcı', 'Şifre tekrarı': PASSWORD });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, 'Hesap Oluştur').click();
  await expect(
    page.getByText('Kayıt başarılı! E-posta doğrulama sayfasına yönlendiriliyorsunuz...'),
  ).toBeVisible();
  await page.clock.runFor(1400);
  await expect(page).toHaveURL('/register');
  await page.clock.resume();
  await expect(heading(page, 'E-posta adresinizi doğrulayın')).toBeVisible();
  await expect(page).toHaveURL('/verify');
  await expectAccessibleInBothThemes(page);

  const inbox = await context.newPage();
  await inbox.goto((await mailbox.waitFor(email, 'doğrulayın')).url);
  await expect(heading(inbox, 'E-posta adresiniz doğrulandı')).toBeVisible();
  await inbox.close();
  await expect(heading(page, 'E-posta adresiniz doğrulandı')).toBeVisible();
  await page.getByRole('link', { name: 'Panele devam et' }).click();
  await expect(page).toHaveURL('/dashboard');
});

test('signing in says what is wrong, and then returns to the page that was asked for', async ({
  page,
  context,
  baseURL,
}) => {
  const { me } = await registerCompany(baseURL);
  await page.goto('/profile?sekme=1');
  await button(page, 'Giriş Yap').click();
  await expect(page.getByRole('alert')).toHaveText('Lütfen tüm alanları doldurun');
  await expect(page.getByRole('link', { name: 'demo isteyin' })).toHaveAttribute('href', '/#demo');
  await expectAccessibleInBothThemes(page);
  await field(page, 'E-posta').fill('a');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await signIn(page, me.email, 'yanlış-şifre');
  await expect(page.getByRole('alert')).toHaveText('E-posta veya şifre hatalı');
  await field(page, 'Beni hatırla').check();
  const historyLength = await page.evaluate(() => history.length);
  await signIn(page, me.email);
  await expect(page).toHaveURL('/profile?sekme=1');
  expect(await page.evaluate(() => history.length)).toBe(historyLength);
  expect((await context.cookies())[0].expires).toBeGreaterThan(Date.now() / 1000 + 29 * 86_400);
});

test('a forgotten password is replaced by the mailed link, which works once', async ({ page, baseURL }) => {
  const { me } = await registerCompany(baseURL);
  await page.goto('/login');
  await page.getByRole('link', { name: 'Şifremi unuttum' }).click();
  await expect(heading(page, 'Şifrenizi mi unuttunuz?')).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await field(page, 'E-posta').fill(me.email);
  await page.keyboard.press('Enter');
  await expect(heading(page, 'E-postanızı kontrol edin')).toBeVisible();

  const { url } = await mailbox.waitFor(me.email, 'sıfırlayın');
  await page.goto(url);
  await fill(page, { 'Yeni şifre': NEW_PASSWORD, 'Yeni şifre tekrarı': NEW_PASSWORD });
  await expectAccessibleInBothThemes(page);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Giriş yap' }).click();
  await signIn(page, me.email, NEW_PASSWORD);
  await expect(page).toHaveURL('/dashboard');

  await page.goto(url);
  await expect(heading(page, 'Bağlantı geçerli değil')).toBeVisible();
});

test('a user who must change their password gets nowhere else first', async ({ page, baseURL }) => {
  const { me } = await registerCompany(baseURL);
  await setStoredUser(process.env.TA_TEST_DATA_DIR, me.email, { mustChangePassword: true });
  await page.goto('/profile');
  await signIn(page, me.email);
  await expect(page).toHaveURL('/change-password');
  await page.goto('/modules/customers');
  await expect(page).toHaveURL('/change-password');

  await fill(page, {
    'Mevcut şifre': 'yanlış-şifre',
    'Yeni şifre': NEW_PASSWORD,
    'Yeni şifre tekrarı': NEW_PASSWORD,
  });
  await page.keyboard.press('Enter');
  await expect(page.getByText('Hatalı şifre')).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await field(page, 'Mevcut şifre').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/modules/customers');
  await settled(page);
  await expect(page).toHaveURL('/modules/customers');
});

test('two-step sign-in is set up in the profile, and asked for at the next sign-in', async ({
  page,
  owner,
}) => {
  await page.goto('/profile');
  await expect(button(page, 'Etkinleştir')).toBeDisabled();
  await owner.post('/api/identity/verify', { token: (await mailbox.waitFor(owner.me.email)).token });
  await page.reload();
  await button(page, 'Etkinleştir').click();
  await field(page, 'Mevcut şifre').fill(PASSWORD);
  await page.keyboard.press('Enter');
  const totp = new TOTP({ secret: (await page.locator('code').innerText()).replaceAll(' ', '') });
  await expectAccessibleInBothThemes(page);
  await field(page, 'Doğrulama kodu').fill(totp.generate());
  await page.keyboard.press('Enter');
  const recoveryCode = await page.getByRole('dialog').getByRole('listitem').first().innerText();
  await expectAccessibleInBothThemes(page);
  await Promise.all([page.waitForEvent('download'), button(page, 'İndir').click()]);
  await button(page, 'Kodları sakladım').click();

  await button(page, 'Kullanıcı menüsü').click();
  await page.getByRole('menuitem', { name: 'Çıkış yap' }).click();
  await expect(page).toHaveURL('/login');
  await signIn(page, owner.me.email);
  await field(page, 'Doğrulama kodu').fill('12345');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Doğrulama kodu hatalı ya da daha önce kullanılmış');
  await expectAccessibleInBothThemes(page);
  await field(page, 'Doğrulama kodu').fill(totp.generate({ timestamp: Date.now() + 30_000 }));
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/dashboard');

  await page.goto('/profile');
  await button(page, 'Devre dışı bırak').click();
  await fill(page, { 'Mevcut şifre': PASSWORD, 'Doğrulama kodu': recoveryCode });
  await page.keyboard.press('Enter');
  await expect(button(page, 'Etkinleştir')).toBeVisible();
});

test('the profile takes a photo and a new name, and ends another sign-in', async ({
  page,
  owner,
  request,
}) => {
  await request.post('/api/identity/login', { data: { email: owner.me.email, password: PASSWORD } });
  await page.goto('/profile');
  await expect(button(page, 'Fotoğraf yükle')).toBeVisible();
  const upload = (buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'ben.png', mimeType: 'image/png', buffer });
  await upload(Buffer.from('resim değil'));
  await expect(page.getByText('Görsel PNG, JPEG ya da WebP biçiminde olmalıdır')).toBeVisible();
  await upload(await page.screenshot());
  await expect(button(page, 'Kullanıcı menüsü').locator('img')).toHaveJSProperty('naturalWidth', 512);

  await field(page, 'Ad soyad').fill('Işıl Öz');
  await button(page, 'Kaydet').click();
  await expect(page.getByText('Profiliniz kaydedildi')).toBeVisible();
  expect((await owner.get('/api/identity/me')).name).toBe('Işıl Öz');
  await expectAccessibleInBothThemes(page);
  await page.setViewportSize({ width: 375, height: 740 });
  await expectNoSidewaysScroll(page);

  await button(page, 'Oturumu kapat').click();
  await expect(button(page, 'Oturumu kapat')).toHaveCount(0);
  expect((await request.get('/api/identity/me')).status()).toBe(401);
});
