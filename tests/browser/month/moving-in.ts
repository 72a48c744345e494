import { PASSWORD, registration } from '../../support/client';
import { newAddress } from '../../support/team';
import { heading } from '../support/editor';
import { expect, mailbox } from '../support/fixtures';
import { dialog, fill, finish, importRows, open, press, row } from './actions';

export async function register({ owner }) {
  const { name, email, phone } = registration();
  await owner.goto('/register');
  await fill(owner, { 'Ad soyad': name, 'Şirket adı': 'Örnek Hırdavat', 'E-posta': email, Telefon: phone });
  await fill(owner, { Şifre: PASSWORD, 'Şifre tekrarı': PASSWORD });
  await press(owner, 'Hesap Oluştur');
  await expect(owner).not.toHaveURL('/register');

  await owner.goto('/settings');
  await fill(owner, {
    'Vergi no / T.C. kimlik no': '1234567890',
    'Vergi dairesi': 'Konak',
    Adres: 'Örnek Sokak No: 1',
    İlçe: 'Konak',
  });
  await owner.getByLabel('İl', { exact: true }).selectOption('İzmir');
  await press(owner, 'Kaydet');
  await expect(owner.getByText('Şirket bilgileri kaydedildi')).toBeVisible();
}

async function bring(page, step, lines) {
  await page.getByRole('listitem', { name: step }).getByRole('button').click();
  await importRows(page, lines);
}

export async function importRecords({ owner }) {
  await open(owner, "Excel'den taşının");
  await bring(owner, 'Müşteriler', [
    'Ünvan;VKN;Vergi Dairesi;Adres;İlçe;İl;E-posta',
    'Işık Yapı;0000000019;Bornova;Örnek Cadde No: 2;Bornova;İzmir;isik@example.com',
    'Batı Makine;0000000027;Buca;Örnek Cadde No: 3;Buca;İzmir;bati@example.com',
  ]);
  await bring(owner, 'Tedarikçiler', ['Ünvan;İl', 'Ege Toptan;Manisa']);
  await bring(owner, 'Ürünler ve hizmetler', [
    'Stok Kodu;Ürün Adı;Birim;KDV;Satış Fiyatı;Stok Sınıfı',
    'MTK;Matkap;Adet;20;6.000,00;Ticari mal',
    'VDA;Vida;Adet;20;3,50;Hammadde',
    'KSB;Köşebent;Adet;20;15,00;Hammadde',
    'KIT;Montaj Kiti;Adet;20;100,00;Mamul',
  ]);
  await bring(owner, 'Çalışanlar', [
    'Ad Soyad;İşe Giriş;Departman;Görev;Brüt Ücret',
    ...[...'ABCDEFGHJKLMNP'].map((letter) => `Deneme ${letter};01.12.2025;Satış;Eleman;26.005,50`),
  ]);
}

export async function importBalances({ owner }) {
  await open(owner, "Excel'den taşının");
  await press(owner, 'Devir tarihini seç');
  await fill(dialog(owner), { Tarih: '30.11.2025' });
  await finish(owner);
  await bring(owner, 'Açılış stoğu', [
    'Stok Kodu;Miktar;Birim Maliyet',
    'MTK;100;2.000,00',
    'VDA;1000;2,00',
    'KSB;200;10,00',
  ]);
  await bring(owner, /bakiyeler/i, ['Ünvan;Borç;Alacak', 'Işık Yapı;60.000,00;', 'Ege Toptan;;40.000,00']);
  await bring(owner, /çek/i, [
    'Cari;Çek No;Banka;Vade;Tutar',
    'Işık Yapı;004101;Örnek Bankası;15.12.2025;25.000,00',
  ]);
  await bring(owner, 'Açılış mizanı', [
    'Hesap Kodu;Borç;Alacak',
    '101;25.000,00;',
    '102;500.000,00;',
    '120;60.000,00;',
    '150;4.000,00;',
    '153;200.000,00;',
    '320;;40.000,00',
    '500;;749.000,00',
  ]);
  await expect(owner.getByRole('heading', { name: /102 Bankalar.*500\.000,00 fark/ })).toBeVisible();
}

export async function enterBankBalance({ owner }) {
  await open(owner, 'Kasa ve banka');
  await row(owner, 'Banka').last().getByRole('link').first().click();
  await press(owner, 'Açılış bakiyesi');
  await fill(dialog(owner), { Tutar: '500.000' });
  await expect(dialog(owner).getByLabel('Tarih', { exact: true })).toHaveValue('30.11.2025');
  await finish(owner);
  await open(owner, "Excel'den taşının");
  await expect(owner.getByText('Her hesap mizanla kuruşu kuruşuna tutuyor.')).toBeVisible();
}

export async function inviteTheTeam({ owner, clerk, storekeeper, accountant }) {
  for (const [page, role] of [
    [clerk, 'Satış sorumlusu'],
    [storekeeper, 'Depo sorumlusu'],
    [accountant, 'Mali müşavir'],
  ]) {
    await owner.goto('/settings/roles?tab=roles');
    await press(owner, 'Yeni rol');
    await press(dialog(owner), role);
    await finish(owner);

    const email = newAddress();
    await owner.getByRole('tab', { name: 'Kullanıcılar' }).click();
    await press(owner, 'Kullanıcı davet et');
    await fill(dialog(owner), { 'E-posta': email });
    await owner.getByRole('combobox', { name: 'Rol' }).selectOption({ label: role });
    await finish(owner, 'Daveti gönder');

    await page.goto((await mailbox.waitFor(email, 'davet')).link);
    await fill(page, { 'Ad soyad': `Deneme ${role}`, Şifre: PASSWORD });
    await press(page, 'Şirkete katıl');
    await expect(heading(page)).toContainText(`Deneme ${role}`);
  }
}

export async function turnOnEInvoices({ owner }) {
  await owner.goto('/sales/e-documents');
  await press(owner, 'Ayarlar');
  await owner.getByLabel('e-Fatura ve e-Arşiv fatura kullanıyoruz').check();
  await finish(owner);
}
