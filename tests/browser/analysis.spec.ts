import { inWindows1254 } from '../support/windows-1254';
import { expect, expectAccessible, expectNoSidewaysScroll, settled, test } from './support/fixtures';

const EXCEL_CSV = inWindows1254(
  [
    'Satış Raporu;;;',
    ';;;',
    'Tarih;Müşteri;İşlem;Tutar',
    '05.10.2025;Işık Gıda;Satış;₺1.200,50',
    '20.10.2025;Ege Şişe;Satış;₺799,50',
    '03.11.2025;Işık Gıda;Satış;₺3.000,00',
    '15.11.2025;Ege Şişe;İade;₺500,00',
    'TOPLAM;;;₺5.500,00',
  ].join('\r\n'),
);

test('a visitor reaches the gate from the landing page, and signing in leads to the analyses', async ({
  page,
  request,
}) => {
  const { sampleLogin } = await (await request.get('/api/site')).json();
  await page.goto('/');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Dosya analizi' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Dosyanızı yükleyin, işinizin raporunu alın',
  );
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Analize başla' }).click();
  await page.getByLabel('E-posta').fill(sampleLogin.email);
  await page.getByLabel('Şifre', { exact: true }).fill(sampleLogin.password);
  await page.keyboard.press('Enter');

  await page.getByRole('link', { name: 'Örnek bayi satışları.csv' }).click();
  await expect(page.getByRole('figure', { name: 'Aylara göre satış' })).toBeVisible();
  await page.goBack();
  await page.getByRole('button', { name: 'Çıkış yap' }).click();
  await expect(page.getByRole('link', { name: 'Analize başla' })).toBeVisible();
});

test('a Turkish Excel CSV gives its totals and a chart, without the model and with it', async ({
  page,
  owner,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const metric = (name) => page.getByRole('row').filter({ hasText: name });
  const files = page.getByRole('list', { name: 'Yüklenen dosyalar' });
  async function expectComputedFigures() {
    await expect(metric('Toplam satış')).toContainText('₺4.500,00');
    await expect(metric('Son dönem büyümesi')).toContainText('%25,00');
    await expect(metric('Brüt kâr marjı')).toContainText('Hesaplanamadı');
    const chart = page.getByRole('figure', { name: 'Aylara göre satış' });
    await expect(chart.locator('[data-bar]')).toHaveCount(2);
    await expect(chart).toContainText(/Ekim 2025₺2\.000,00.*Kasım 2025₺2\.500,00/);
  }

  await page.goto('/bi');
  await expect(page.getByText('Bağlı', { exact: true })).toBeVisible();
  await button('Analizi başlat').click();
  await expect(page.getByText('Analiz için en az 1 dosya yüklemelisiniz.')).toBeVisible();

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(bytes)], 'Satışlar.csv'));
      dropped.items.add(new File([new Uint8Array(10 * 1024 * 1024 + 1)], 'büyük.csv'));
      return dropped;
    },
    [...EXCEL_CSV],
  );
  await page.getByText('Dosyaları buraya sürükleyin').dispatchEvent('drop', { dataTransfer });
  await page
    .getByLabel('Dosyaları buraya sürükleyin')
    .setInputFiles({ name: 'not.docx', mimeType: 'text/plain', buffer: Buffer.from('x') });
  await expect(files).toContainText('büyük.csv dosyası çok büyük. Maksimum 10MB olmalı.');
  await expect(files).toContainText('not.docx desteklenmeyen format. Desteklenen: PDF, TXT, CSV, JSON');
  await expect(files).toContainText(/Hazır.*4 satır okundu/);

  await page.getByLabel('Analiz türü').selectOption('satis');
  await button('Analizi başlat').click();
  await expectComputedFigures();
  await expect(files).toContainText('Tamamlandı');
  expect((await owner.get('/api/bi/model')).quota.used).toBe(0);

  await page.getByLabel('Özel soru').fill('Kiminle görüşmeliyim?');
  await button('Gönderilecekleri gör').click();
  await expect(page.getByRole('dialog')).toContainText('En büyük müşteri [Ad-A]');
  await expect(page.getByRole('dialog')).not.toContainText('Işık');
  await page.keyboard.press('Escape');
  await button('Yapay zekâyı aç').click();
  await button('İzin ver').click();
  await expect(page.getByLabel('Yapay zekâ yorumu ekle')).toBeChecked();
  await expect(page.getByText('Bağlı', { exact: true })).toBeVisible();
  await button('Analizi başlat').click();

  await expect(page.getByText('Satışlarınız toplam ₺4.500,00 oldu.')).toBeVisible();
  await expect(page.getByText('Önce Işık Gıda ile görüşün.')).toBeVisible();
  await expect(page.getByText('Yapay zekânın 1 ifadesi, verilerde olmayan bir sayı')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/5200|%31/);
  await expectComputedFigures();
  await expect(page.getByRole('link', { name: 'Satışlar.csv' })).toHaveCount(2);
  await settled(page);
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await button('PDF indir').click();
  expect((await download).suggestedFilename()).toMatch(/\.pdf$/);
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(() => expectNoSidewaysScroll(page)).toPass();
});
