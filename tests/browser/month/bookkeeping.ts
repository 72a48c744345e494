import { expect } from '../support/fixtures';
import { dialog, fill, finish, importRows, open, press, row } from './actions';

async function confirm(page, name) {
  await press(page, name);
  await finish(page, name);
}

export async function bounceTheCheque({ accountant }) {
  await open(accountant, 'Çek ve senetler');
  await press(accountant, 'İşlem: 004101');
  await accountant.getByRole('menuitem', { name: 'Karşılıksız' }).click();
  await fill(dialog(accountant), { 'İşlem tarihi': '15.12.2025' });
  await finish(accountant);
}

export async function runPayroll({ accountant }) {
  await open(accountant, 'Bordro');
  await press(accountant, 'Bordro aç');
  await dialog(accountant).getByLabel('Dönem').selectOption('2025-12');
  await finish(accountant);
  await expect(row(accountant, 'Deneme A')).toContainText('22.104,67');
  await confirm(accountant, 'Onayla');
  await press(accountant, 'Ödemeyi kaydet');
  await fill(dialog(accountant), { 'Ödeme tarihi': '31.12.2025' });
  await dialog(accountant).getByLabel('Ödeme şekli').selectOption('bank');
  await finish(accountant);
}

export async function matchTheBankStatement({ accountant }) {
  await open(accountant, 'Kasa ve banka');
  await row(accountant, 'Banka').last().getByRole('link').first().click();
  await accountant.getByRole('link', { name: /ekstre/i }).click();
  await press(accountant, 'Ekstre yükle');
  await importRows(accountant, [
    'Tarih;Açıklama;Tutar;Bakiye',
    '22.12.2025;GELEN EFT IŞIK YAPI;1.000.000,00;1.500.000,00',
    '23.12.2025;GİDEN EFT EGE TOPTAN;-264.000,00;1.236.000,00',
    '23.12.2025;EFT ÜCRETİ;-50,00;1.235.950,00',
    '31.12.2025;MAAŞ ÖDEMESİ;-309.465,38;926.484,62',
  ]);
  for (const text of ['GELEN EFT', 'GİDEN EFT', 'EFT ÜCRETİ', 'MAAŞ ÖDEMESİ']) {
    const line = accountant.getByRole('listitem').filter({ hasText: text });
    await line.press('Enter');
    await expect(line).toHaveCount(0);
  }
  await expect(accountant.getByText('Banka ile defter tutuyor')).toBeVisible();
}

export async function closeTheMonthAndTheYear({ accountant }) {
  const verdict = accountant.getByRole('region', { name: 'Durum' });
  await open(accountant, 'Döviz kurları');
  await press(accountant, 'Kur gir');
  await fill(dialog(accountant), { 'Bir birimin kuru': '43', Tarih: '31.12.2025' });
  await finish(accountant);

  await accountant.goto('/modules/accounting/month-end?month=2025-12');
  await expect(accountant.getByText('Ödenecek KDV ₺155.600,00')).toBeVisible();
  await press(accountant, 'Hepsini kaydet');
  await expect(verdict).toContainText('kapanmaya hazır');
  await confirm(accountant, 'Ayı kapat');
  await expect(verdict).toContainText('Aralık 2025 kapatıldı');
  await verdict.getByRole('link', { name: 'Yıl sonu' }).click();
  await confirm(accountant, 'Yılı kapat');
  await expect(verdict).toContainText(/2025 yılı kapatıldı.*₺207\.425,50/);
}

/**
 * Worked out on paper. A drill costs (100 × 2,000 + 100 × 2,200) / 200 = 2,100, and a kit 8 × 2 + 2 × 10 = 36.
 * A minimum wage of 26,005.50 leaves 22,104.67 net, and costs 5,916.25 more in the employer's premiums.
 */
const CLOSING_BALANCES = {
  // 500,000 + 1,000,000 − 264,000 − 50 − 14 × 22,104.67
  '102 Bankalar': '926.484,62',
  // 60,000 + 1,082,400 − 36,000 + 25,000 − 1,000,000 + $3,600 × 43
  '120 Alıcılar': '286.200,00',
  // 4,000 − 50 × 36
  '150 ': '2.200,00',
  // 30 × 36
  '152 Mamuller': '1.080,00',
  // 34 × 2,100, and the one that the count missed
  '153 Ticari Mallar': '71.400,00',
  '197 ': '2.100,00',
  '320 Satıcılar': '40.000,00',
  // 180,400 + 25,200 − 6,000 − 44,000
  '360 ': '155.600,00',
  // 14 × (3,900.83 + 5,916.25)
  '361 ': '137.439,12',
  '500 Sermaye': '749.000,00',
  // Sales 998,000 − their cost 347,220 − wages 446,904.50 − the bank's 50 + exchange gain 3,600
  '590 ': '207.425,50',
};

export async function readTheClosingFigures({ owner }) {
  await owner.goto('/modules/accounting/balance-sheet?date=2025-12-31');
  for (const [account, balance] of Object.entries(CLOSING_BALANCES))
    await expect.soft(row(owner, account).first(), account).toContainText(balance);
  await owner.goto('/modules/accounting');
  await expect(owner.getByText('Defterleriniz tutuyor')).toBeVisible();
}
