import { randomUUID } from 'node:crypto';
import { expect, expectAccessible, mailbox, test } from './support/fixtures';

const buttonOn = (page) => (name) => page.getByRole('button', { name, exact: true });

test('a task of a project crosses the board by mouse, keyboard and menu', async ({ page, owner }) => {
  const button = buttonOn(page);
  const project = await owner.post('/api/support/projects', { name: 'Yeni depo', budget: '1000' });
  const column = (name) => page.getByRole('region', { name });
  const cardIn = (name) => column(name).getByRole('link', { name: 'Rafları kur' });

  await page.goto('/modules/tasks/add');
  await page.getByLabel('Başlık').fill('Rafları kur');
  await page.getByLabel('Sorumlu').selectOption(owner.me.id);
  await page.getByLabel('Son tarih', { exact: true }).fill('+3');
  await page.getByLabel('Proje', { exact: true }).selectOption(project.id);
  await button('Kaydet').click();

  await page.getByLabel('Yeni adım').fill('Ölçü al');
  await page.keyboard.press('Enter');
  await page.getByRole('checkbox', { name: 'Ölçü al' }).click();
  await expect(page.getByText('1/1')).toBeVisible();
  await page.getByLabel('Yorumunuz').fill('Vidalar geldi');
  await button('Yorum ekle').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Vidalar geldi' })).toBeVisible();
  await expect(page.getByLabel('Yorumunuz')).toHaveValue('');
  await expectAccessible(page);

  await test.step("a colleague's change is not overwritten", async () => {
    await button('Düzenle').click();
    await owner.ok('PATCH', `/api/support/tasks/${page.url().split('/').at(-1)}`, { priority: 'urgent' });
    await button('Kaydet').click();
    await expect(page.getByText('başka biri tarafından değiştirildi')).toBeVisible();
    await button('Vazgeç').click();
  });

  await page.getByRole('main').getByRole('link', { name: 'Görevler' }).click();
  await cardIn('Yapılacak').hover();
  await page.mouse.down();
  const target = await column('Devam ediyor').boundingBox();
  await page.mouse.move(target.x + 60, target.y + 120, { steps: 5 });
  await page.mouse.up();
  await cardIn('Devam ediyor').press('Shift+ArrowRight');
  await expect(cardIn('Kontrolde')).toBeFocused();
  await button('Taşı: Rafları kur').click();
  await page.getByRole('menuitem', { name: 'Tamamlandı' }).click();
  await cardIn('Tamamlandı').click();

  await page.getByRole('link', { name: 'Yeni depo' }).click();
  await page.getByRole('tab', { name: 'Süre' }).click();
  await button('Süre yaz').click();
  await page.getByLabel('Yapılan iş').fill('Montaj');
  await page.getByLabel('Saat', { exact: true }).fill('1,5');
  await button('Kaydet').click();
  await expect(page.getByText('1,5 saat')).toBeVisible();

  await test.step('an expense counts against the budget', async () => {
    await page.goto('/modules/accounting/expenses');
    await button('Masraf ekle').first().click();
    await page.getByRole('dialog').getByLabel('Açıklama').fill('Vida');
    await page.getByLabel('Tutar (KDV dahil)').fill('1.260');
    await page.getByLabel('Proje', { exact: true }).selectOption(project.id);
    await button('Kaydet').click();
    await page.getByRole('row', { name: 'Vida' }).getByRole('link').first().click();
    await page.getByRole('link', { name: 'Yeni depo' }).click();
    await expect(page.getByText('Bütçe ₺50,00 aşıldı')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Rafları kur' })).toBeVisible();
    await expectAccessible(page);
  });
});

test("a ticket goes from the customer's page to resolved", async ({ page, owner }) => {
  const button = buttonOn(page);
  const email = `${randomUUID()}@example.com`;
  const party = await owner.addParty('Işık Otel', ['customer'], { email });

  await page.goto(`/modules/customers/${party.id}`);
  await page.getByRole('tab', { name: 'Destek' }).click();
  await page.getByRole('link', { name: 'Yeni talep' }).click();
  await page.getByLabel('Konu').fill('Eksik koli');
  await button('Talebi aç').click();

  await button('İç not').click();
  await page.getByLabel('Mesajınız').fill('Depo hatası');
  await button('Notu ekle').click();
  await expect(page.getByLabel('Mesajınız')).toHaveValue('');
  await button('Müşteriye yanıt').click();
  await page.getByLabel('Mesajınız').fill('Yarın gönderiyoruz');
  await button('Yanıtla').click();
  await expect(page.getByText('Durum: İşlemde')).toBeVisible();
  expect((await mailbox.waitFor(email, 'DST-0001')).text).toContain('Yarın gönderiyoruz');

  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'tutanak.txt', mimeType: 'text/plain', buffer: Buffer.from('İki koli') });
  await expect(button('tutanak.txt')).toBeVisible();
  await button('Çözüldü olarak işaretle').click();
  await expect(page.getByText('Süresinde')).toHaveCount(2);
  await expectAccessible(page);
  expect(await mailbox.to(email)).toHaveLength(1);
});
