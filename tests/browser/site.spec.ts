import { randomUUID } from 'node:crypto';
import { expect, expectAccessible, expectNoSidewaysScroll, mailbox, test } from './support/fixtures';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const sectionIds = (page) => page.locator('main > section').evaluateAll((all) => all.map(({ id }) => id));

async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

test('the landing page shows every section from a small download, with no module code', async ({ page }) => {
  const replies = [];
  page.on('response', (reply) => replies.push(reply));
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  const scripts = replies.filter((reply) => reply.url().endsWith('.js'));
  const sizes = await Promise.all(scripts.map((reply) => reply.request().sizes()));
  const kib = sizes.reduce((total, { responseBodySize }) => total + responseBodySize, 0) / 1024;
  test.info().annotations.push({ type: 'JavaScript', description: `${kib.toFixed(1)} KiB` });
  expect(kib).toBeGreaterThan(50);
  expect(kib).toBeLessThan(220);

  expect((await sectionIds(page)).join(' ')).toBe(
    'home features modules business-intelligence sectors pricing testimonials demo contact',
  );
  await expect(page.locator('#modules li')).toHaveCount(9);
  await expect(page.locator('#sectors li')).toHaveCount(8);
  await expect(page.locator('#testimonials figure')).toHaveCount(3);
  for (const id of ['home', 'features', 'pricing', 'testimonials'])
    await expect(page.locator(`#${id}`)).toContainText('Örnek içerik');
  for (const feature of await page.locator('#features button').all()) {
    await feature.click();
    await expect(page.locator('#features img')).toHaveJSProperty('naturalWidth', 1440);
  }
  await page.getByRole('banner').getByRole('link', { name: 'Demo İste' }).click();
  await expect(page.locator('#demo').getByLabel('Ad soyad')).toBeInViewport();
  expect(
    replies
      .filter((reply) => reply.status() >= 400 || reply.url().includes('/mfe/'))
      .map((reply) => reply.url()),
  ).toEqual([]);
});

test('prices follow the billing period, and one question is open at a time', async ({ page }) => {
  await page.goto('/#pricing');
  const plans = page.getByRole('article');
  await expect(plans).toContainText(['₺999/ay', '₺2.499/ay', '₺4.999']);
  await button(page, 'Yıllık').click();
  await expect(plans).toContainText([/₺9\.990\/yıl.*%17/, /₺24\.990\/yıl.*%17/, 'Özel teklif']);

  const questions = page.locator('#contact [aria-expanded]');
  await expect(questions).toHaveCount(6);
  await questions.nth(0).click();
  await questions.nth(2).click();
  await expect(page.locator('[id^=answer-]:visible')).toHaveText([/Tekdüzen/]);
  await questions.nth(2).click();
  await expect(page.locator('[id^=answer-]:visible')).toHaveCount(0);
});

test('English is remembered on the public site and stops at its door', async ({ page }) => {
  await page.goto('/');
  await button(page, 'English').click();
  await page.goto('/old-home');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  expect((await sectionIds(page)).join(' ')).toBe('home features business-intelligence about contact');
  await button(page, 'Sign in').click();
  await button(page.getByRole('dialog'), 'Sign in').click();
  await expect(page.getByRole('dialog')).toContainText('A password is required');
  await button(page, 'Close').click();
  await page.getByRole('link', { name: 'Try for free' }).click();
  await expect(page).toHaveURL('/login');
  await expect(page.locator('html')).toHaveAttribute('lang', 'tr');
});

test('the legal texts open as templates, and the login dialog really signs in', async ({ page }) => {
  await page.route('**/favicon.svg', (route) => route.abort());
  await page.goto('/old-home');
  await expect(page.getByRole('banner').getByText('TA', { exact: true })).toBeVisible();
  for (const name of ['Gizlilik Politikası', 'Kullanım Koşulları', 'KVKK Aydınlatma Metni']) {
    await button(page.getByRole('contentinfo'), name).click();
    await expect(page.getByRole('dialog', { name })).toContainText('Şablon metin');
    await button(page, 'Kapat').click();
  }

  await button(page, 'Giriş Yap').click();
  const dialog = page.getByRole('dialog');
  const password = dialog.getByLabel('Şifre', { exact: true });
  await password.press('Enter');
  await expect(dialog).toContainText(/E-posta adresi gereklidir.*Şifre gereklidir/);
  await expectAccessible(page);
  await dialog.getByLabel('E-posta').fill('kimse');
  await password.fill('123');
  await password.press('Enter');
  await expect(dialog).toContainText(/Geçerli bir e-posta adresi giriniz.*Şifre en az 6 karakter olmalıdır/);
  await dialog.getByLabel('E-posta').fill(`${randomUUID()}@example.com`);
  await password.fill('123456');
  await password.press('Enter');
  await expect(dialog.getByRole('alert')).toHaveText('E-posta veya şifre hatalı');
  await button(dialog, 'Demo hesabını doldur').click();
  await button(dialog, 'Giriş Yap').click();
  await expect(page).toHaveURL('/dashboard');
});

test('a demo request survives a failure and reaches the sales inbox', async ({ page }) => {
  const company = `Işık Gıda ${randomUUID()}`;
  await page.clock.install();
  await page.goto('/#demo');
  const form = page.locator('#demo');
  await button(form, 'Demo Talep Et').click();
  await expect(form.locator('[aria-invalid=true]')).toHaveCount(6);
  await expect(form).toContainText('KVKK');
  const typed = {
    'Ad soyad': 'Deneme Kişi',
    'E-posta': 'talep@example.com',
    Telefon: '0532 000 00 00',
    Şirket: company,
  };
  for (const [label, value] of Object.entries(typed)) await form.getByLabel(label).fill(value);
  await form.getByLabel('Çalışan sayısı').selectOption('11-50');
  await form.getByLabel('Sektör').selectOption('İnşaat');

  const held = Promise.withResolvers();
  await page.route('**/api/admin/demo-requests', held.resolve, { times: 1 });
  await button(form, 'Demo Talep Et').click();
  await expect(button(form, 'Gönderiliyor...')).toBeDisabled();
  await (await held.promise).abort();
  await expect(form.getByRole('alert')).toHaveText(
    'Form gönderilirken bir hata oluştu. Lütfen tekrar deneyin.',
  );

  await stopClock(page);
  await button(form, 'Demo Talep Et').click();
  await expect(form.getByRole('status')).toHaveText(
    'Talebiniz Alındı!Ekibimiz en kısa sürede sizinle iletişime geçecektir.',
  );
  const mail = await mailbox.waitFor('satis@example.com', company);
  for (const fact of [...Object.values(typed), '11-50', 'İnşaat', 'Belirtilmedi'])
    expect(mail.text).toContain(fact);
  await page.clock.runFor(4900);
  await expect(form).toContainText('Talebiniz Alındı!');
  await page.clock.runFor(100);
  await expect(form.getByLabel('Şirket')).toHaveValue('');
});

test('the contact form hands its message to the mail program as text', async ({ page }) => {
  await page.addInitScript(() => (window.open = (url) => void (window.opened = url)));
  await page.goto('/#contact');
  const form = page.locator('#contact form');
  await form.getByLabel('Ad soyad').fill('Deneme Kişi');
  await form.getByLabel('E-posta').fill('soru@example.com');
  await form.getByLabel('Mesaj').fill('Fiyat & vade? &bcc=x@example.com');
  await button(form, 'E-posta ile gönder').click();
  await expect(page.getByText('E-posta uygulamanız açılacak.')).toBeVisible();
  await expect(form.getByLabel('Mesaj')).toHaveValue('');
  const { protocol, searchParams } = new URL(await page.evaluate(() => window.opened));
  expect([protocol, ...searchParams.keys()]).toEqual(['mailto:', 'subject', 'body']);
  expect(searchParams.get('body')).toMatch(
    /Deneme Kişi.*soru@example.com.*Belirtilmedi.*Fiyat & vade\? &bcc/s,
  );
});

test('the BI demo takes five seconds to give three insights for each scenario', async ({ page }) => {
  await page.clock.install();
  await page.goto('/');
  await page.getByText('©').click({ clickCount: 3 });
  const dialog = page.getByRole('dialog', { name: 'İş zekâsı demosu' });
  await button(dialog, 'Kapat').click();
  await button(page, 'Etkileşimli demoyu aç').click();
  await expect(dialog).toContainText('Örnek veri');
  await stopClock(page);

  const expected = {
    Stok: ['3 ürünün', /Zeytinyağı.* 6 günde/, 'Turşu stoğu 180 gün'],
    Satış: ['%12 arttı', /Oteller.*%25/, /Marketler.*%45/],
    Finans: ['₺380.000', /Mart.*₺150\.000/, '₺760.000'],
  };
  for (const [scenario, insights] of Object.entries(expected)) {
    await button(dialog, scenario).click();
    await button(dialog, 'Analizi Başlat').click();
    await page.clock.runFor(4900);
    await expect(dialog.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '98');
    await expect(dialog.getByRole('status')).toHaveCount(0);
    await page.clock.runFor(100);
    await expect(dialog.getByRole('status')).toContainText(insights);
  }
  await button(dialog, 'Sıfırla').click();
  await expect(dialog.getByRole('status')).toHaveCount(0);
  await expect(dialog.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '0');
});

test('the installed app shows an offline page, and has stored nothing else', async ({
  page,
  context,
  request,
}) => {
  const { icons } = await (await request.get('/manifest.webmanifest')).json();
  for (const { src } of icons) expect((await request.get(src)).headers()['content-type']).toBe('image/png');
  await page.goto('/');
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  const stored = await page.evaluate(async () => {
    const requests = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
  expect(stored.sort()).toEqual(['/offline.css', '/offline.html']);

  await context.setOffline(true);
  await page.goto('/login');
  await expect(page.getByRole('heading')).toHaveText('Bağlantı yok');
  await expect(page.locator('body')).toHaveCSS('display', 'grid');
  await context.setOffline(false);
  await page.getByRole('link', { name: 'Yeniden dene' }).click();
  await expect(page.getByLabel('E-posta')).toBeVisible();
});

for (const path of ['/', '/old-home']) {
  test(`${path} is accessible in both themes, on a desktop and a phone`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`${path}#contact`);
    await expect(button(page, 'E-posta ile gönder')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Açık temaya geç').click();
    await page.setViewportSize({ width: 360, height: 800 });
    await button(page, 'Menü').click();
    await page.getByRole('navigation').getByRole('link', { name: 'Özellikler' }).click();
    await expect(page.locator('#features-title')).toBeInViewport();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
