import { expect, test } from './support/fixtures';

test('a new hire takes unpaid leave, and the payroll reaches the journal', async ({ page, owner }) => {
  const dialog = page.getByRole('dialog');
  const press = (name) => page.getByRole('button', { name }).last().click();
  const confirm = (name) => dialog.getByRole('button', { name }).click();
  const row = (text) => page.getByRole('row').filter({ hasText: text });

  await page.goto('/employees/add');
  await page.getByLabel('Ad soyad').fill('Deneme Çalışan');
  await page.getByLabel('İşe giriş', { exact: true }).fill('01.10.2026');
  await page.getByLabel('Departman').fill('Depo');
  await page.getByLabel('Görev', { exact: true }).fill('Sevkiyatçı');
  await page.getByLabel('Aylık ücret').fill('60.000');
  await page.getByLabel('E-posta').fill(`hire-${owner.me.id}@example.com`);
  await page.getByLabel('Giriş hesabının rolü').selectOption('employee');
  await page.getByLabel('İlk şifre').fill('ilk-şifre-1');
  await press('Kaydet');
  await expect(page.getByRole('heading', { name: 'Deneme Çalışan' })).toBeVisible();

  await press('İşten çıkış');
  await dialog.getByLabel('Son çalışma günü').fill('30.11.2090');
  await dialog.getByLabel('Ayrılış nedeni').fill('Sözleşme sonu');
  await press('Kaydet');
  await press('Hesabı kapat');
  await confirm('Hesabı kapat');
  await expect(page.getByText('giriş hesabı hâlâ açık')).toHaveCount(0);

  await page.getByRole('link', { name: 'İzinler' }).click();
  await expect(page.getByText('Kalan yıllık izniniz')).toBeVisible();
  await press('İzin iste');
  await dialog.getByLabel('Çalışan').fill('Sevkiyat');
  await page.getByRole('option', { name: 'Deneme Çalışan' }).click();
  await dialog.getByLabel('İzin türü').selectOption('unpaid');
  await dialog.getByLabel('İlk gün').fill('05.10.2026');
  await dialog.getByLabel('Son gün').fill('10.10.2026');
  await press('Kaydet');
  await expect(dialog).toHaveCount(0);
  await press('Onayla');
  await expect(row('Deneme Çalışan')).toContainText('Onaylandı');

  await owner.post('/api/personnel/payroll/runs', { month: '2026-10' });
  await page.goto('/modules/payroll/runs/2026-10');
  await expect(row('Deneme Çalışan')).toContainText('50.000,00');
  await press('Onayla');
  await confirm('Onayla');
  await press('Ödemeyi kaydet');
  await dialog.getByLabel('Ödeme şekli').selectOption('cash');
  await confirm('Kaydet');
  await expect(page.getByRole('button', { name: 'Ödemeyi geri al' })).toBeVisible();

  await page.goto('/modules/payroll/calculators');
  await page.getByLabel('Brüt ücret', { exact: true }).fill('60.000');
  await page.getByLabel('Yıl', { exact: true }).fill('2090');
  await press('Ücreti hesapla');
  await page.getByRole('link', { name: 'Parametreleri girin' }).click();
  await expect(page.getByRole('button', { name: 'parametrelerini gir' })).toBeVisible();

  await page.goto('/modules/accounting/journal-entries?sourceId=2026-10');
  await expect(page.getByText('Ekim 2026 ücret tahakkuku').first()).toBeVisible();
});
