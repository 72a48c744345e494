import { readFile } from 'node:fs/promises';
import { heading, issue, line, totals } from '../support/editor';
import { expect } from '../support/fixtures';
import { csvFile, dialog, fill, finish, open, pick, press, row } from './actions';

async function typeLines(page, lines) {
  for (const [index, [product, quantity, price]] of lines.entries()) {
    if (index > 0) await press(page, 'Satır ekle');
    const typed = line(page, index + 1);
    await pick(typed.getByLabel('Ürün / hizmet'), product);
    await expect(typed.getByLabel('Miktar')).toBeFocused();
    await typed.getByLabel('Miktar').fill(quantity);
    if (price) await typed.getByLabel('Birim fiyat').fill(price);
  }
}

async function issueFor(page, payable) {
  await expect(totals(page)).toContainText(payable);
  await issue(page);
  await expect(heading(page)).toContainText(/[A-Z]{3}2025\d{9}/);
}

export async function buy({ clerk }) {
  await open(clerk, 'Yeni alış faturası');
  await pick(clerk.getByLabel('Tedarikçi', { exact: true }), 'Ege Toptan');
  await fill(clerk, { 'Tedarikçi fatura no': 'EGE-1', 'Fatura tarihi': '02.12.2025' });
  await typeLines(clerk, [['Matkap', '100', '2.200']]);
  await issueFor(clerk, '₺264.000,00');
}

export async function assembleKits({ storekeeper }) {
  const box = (label) => storekeeper.getByLabel(label, { exact: true });
  await open(storekeeper, 'Yeni reçete');
  await pick(box('Üretilecek ürün'), 'Montaj Kiti');
  await pick(box('1. malzeme'), 'Vida');
  await box('1. satırda miktar').fill('8');
  await press(storekeeper, 'Malzeme ekle');
  await pick(box('2. malzeme'), 'Köşebent');
  await box('2. satırda miktar').fill('2');
  await press(storekeeper, 'Kaydet');
  await expect(storekeeper.getByText('₺36,00').first()).toBeVisible();

  await open(storekeeper, 'Yeni iş emri');
  await pick(dialog(storekeeper).getByLabel('Üretilecek ürün', { exact: true }), 'Montaj Kiti');
  await fill(dialog(storekeeper), { Miktar: '50' });
  await finish(storekeeper, 'İş emrini aç');
  await press(storekeeper, 'Üretim kaydet');
  await fill(dialog(storekeeper), { 'Üretim tarihi': '03.12.2025' });
  await finish(storekeeper, 'Stoğa işle');
  await expect(storekeeper.getByText('Toplam ₺1.800,00')).toBeVisible();
}

export async function sellInLiraAndTakeAReturn({ clerk }) {
  await open(clerk, 'Yeni satış faturası');
  await pick(clerk.getByLabel('Müşteri', { exact: true }), 'Işık Yapı');
  await fill(clerk, { 'Fatura tarihi': '05.12.2025' });
  await typeLines(clerk, [
    ['Matkap', '150'],
    ['Montaj Kiti', '20'],
  ]);
  await issueFor(clerk, '₺1.082.400,00');
  const download = clerk.waitForEvent('download');
  await press(clerk, 'XML indir');
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/EARSIVFATURA.*>1082400\.00</s);

  await clerk.getByRole('link', { name: 'İade al' }).click();
  await fill(clerk, { 'İade tarihi': '10.12.2025' });
  await line(clerk, 2).getByLabel('Miktar').fill('');
  await line(clerk, 1).getByLabel('Miktar').fill('5');
  await issueFor(clerk, '₺36.000,00');
}

export async function sellInDollars({ clerk }) {
  await open(clerk, 'Yeni satış faturası');
  await pick(clerk.getByLabel('Müşteri', { exact: true }), 'Batı Makine');
  await fill(clerk, { 'Fatura tarihi': '12.12.2025' });
  await clerk.getByLabel('Para birimi').selectOption('USD');
  await fill(clerk, { Kur: '42' });
  await typeLines(clerk, [['Matkap', '20', '150']]);
  await issueFor(clerk, '$3.600,00TL karşılığı₺151.200,00');
}

export async function answerATicket({ clerk }) {
  await open(clerk, 'Yeni destek talebi');
  await pick(clerk.getByLabel('Müşteri', { exact: true }), 'Işık Yapı');
  await fill(clerk, { Konu: 'Beş matkap arızalı' });
  await press(clerk, 'Talebi aç');
  await clerk.getByLabel('Mesajınız').fill('İadenizi aldık, bakiyenizden düştük.');
  await press(clerk, 'Yanıtla');
  await expect(clerk.getByText('Durum: İşlemde')).toBeVisible();
  await press(clerk, 'Çözüldü olarak işaretle');
  await expect(clerk.getByText('Süresinde')).toHaveCount(2);
}

export async function countTheStock({ storekeeper }) {
  await open(storekeeper, 'Yeni sayım');
  await fill(dialog(storekeeper), { 'Geçmiş tarih': '20.12.2025' });
  await finish(storekeeper, 'Sayımı başlat');
  await storekeeper.getByLabel('Matkap sayılan miktar').fill('34');
  await storekeeper.keyboard.press('Enter');
  await expect(row(storekeeper, 'Matkap')).toContainText('-1');
  await press(storekeeper, 'Sayımı bitir');
  await expect(dialog(storekeeper)).toContainText('₺2.100,00');
  await finish(storekeeper, 'Stoğa işle');
}

export async function analyseAFile({ owner }) {
  await owner.goto('/bi');
  const sales = ['Tarih;Müşteri;Tutar', '05.10.2025;Işık Yapı;₺40.000,00', '05.11.2025;Işık Yapı;₺50.000,00'];
  await owner.getByLabel('Dosyaları buraya sürükleyin').setInputFiles(csvFile('Satışlar.csv', sales));
  await expect(owner.getByRole('list', { name: 'Yüklenen dosyalar' })).toContainText('2 satır okundu');
  await owner.getByLabel('Analiz türü').selectOption('satis');
  await press(owner, 'Analizi başlat');
  await expect(row(owner, 'Toplam satış')).toContainText('₺90.000,00');
}
