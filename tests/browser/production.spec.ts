import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/fixtures';

test('a recipe and an order become a plan, a work order and stock at real cost', async ({ page, owner }) => {
  const party = await owner.addParty('Işık Hırdavat', ['customer', 'supplier']);
  await owner.addParty('Ege Ambalaj', ['supplier']);
  const screw = await owner.addItem('Vida', { stockClass: 'raw' });
  const bracket = await owner.addItem('Köşebent', { stockClass: 'raw' });
  const kit = await owner.addItem('Montaj Kiti', { stockClass: 'finished' });
  await owner.addItem('Koli Bandı', { minimumStock: '5' });
  await owner.buy(party, '2025-03-01', [
    [screw, '24', '12.50'],
    [bracket, '11', '7.25'],
  ]);
  await owner.post('/api/sales/documents', {
    type: 'order',
    direction: 'sale',
    partyId: party.id,
    issue: true,
    lines: [{ productId: kit.id, quantity: '12', unitPrice: '60' }],
  });
  const button = (name) => page.getByRole('button', { name, exact: true });
  async function pick(label, name) {
    await page.getByLabel(label, { exact: true }).fill(name);
    await page.getByRole('option', { name: new RegExp(`^${name}`) }).click();
  }

  await test.step('the recipe', async () => {
    await page.goto('/modules/production/recipes/new');
    await pick('Üretilecek ürün', 'Montaj Kiti');
    await page.getByLabel('Parti miktarı').fill('4');
    await pick('1. malzeme', 'Vida');
    await page.getByLabel('1. satırda miktar').fill('8');
    await button('Malzeme ekle').click();
    await pick('2. malzeme', 'Montaj Kiti');
    await page.getByLabel('2. satırda miktar').fill('4');
    await page.getByLabel('İşçilik').fill('21');
    await button('Kaydet').click();
    await expect(page.getByText('Montaj Kiti → Montaj Kiti')).toBeVisible();
    await pick('2. malzeme', 'Köşebent');
    await button('Kaydet').click();
    await expect(page.getByText('₺37,50')).toBeVisible();
  });

  await test.step('the plan', async () => {
    await page.getByRole('link', { name: 'Reçeteler' }).click();
    await page.getByRole('tab', { name: 'İhtiyaç planı' }).click();
    await expect(page.getByRole('row', { name: 'Montaj Kiti' })).toContainText('12 adet');
    await expect(page.getByRole('row', { name: 'Köşebent' })).toContainText('1 adet');
    await expectAccessible(page);
    await page.getByRole('checkbox', { name: 'Üretilecekler: tümü' }).uncheck();
    await page.getByRole('checkbox', { name: 'Köşebent' }).uncheck();
    await pick('İlk kez alınacak ürünlerin tedarikçisi', 'Ege Ambalaj');
    await button('İş emri ve siparişleri oluştur').click();
    await expect(page.getByRole('link', { name: 'Sipariş taslağı: Ege Ambalaj, 1 kalem' })).toBeVisible();
    await expect(page.getByRole('row', { name: 'Koli Bandı' })).toBeHidden();

    await page.getByRole('checkbox', { name: 'Montaj Kiti' }).check();
    await page.getByRole('checkbox', { name: 'Köşebent' }).check();
    await button('İş emri ve siparişleri oluştur').click();
    await expect(page.getByText('1 iş emri ve 1 satın alma siparişi taslağı oluşturuldu.')).toBeVisible();
    await expect(page.getByText('Karşılanmamış ihtiyaç yok')).toBeVisible();
    await page.getByRole('link', { name: /URT-.*Montaj Kiti/ }).click();
  });

  await test.step('the work order', async () => {
    const dialog = page.getByRole('dialog');
    await expect(page.getByText('1 eksik')).toBeVisible();
    await button('Başlat').click();
    await expect(page.getByText('Üretimde', { exact: true })).toBeVisible();
    await button('Üretim kaydet').click();
    await button('Stoğa işle').click();
    await expect(dialog.getByText(/Köşebent için .*yetersiz/)).toBeVisible();
    await dialog.getByLabel('Üretilen miktar').fill('8');
    await page.keyboard.press('Enter');
    await expect(dialog.getByLabel('Vida')).toHaveValue('16');
    await button('Stoğa işle').click();
    await expect(page.getByText('Kısmen üretildi')).toBeVisible();

    await owner.buy(party, '2025-03-02', [[bracket, '1', '7.25']]);
    await button('Üretim kaydet').click();
    await button('Stoğa işle').click();
    await expect(page.getByText('Toplam ₺450,00')).toBeVisible();
    await expect(page.getByText('Tamamlandı')).toBeVisible();
    await expectAccessible(page);

    await page.getByRole('button', { name: 'tarihli kaydı geri al' }).last().click();
    await dialog.getByLabel('İptal nedeni').fill('Sayım yanlış');
    await button('Kaydı geri al').click();
    await expect(page.getByText('Toplam ₺300,00')).toBeVisible();
    await page.setViewportSize({ width: 375, height: 700 });
    await expectNoSidewaysScroll(page);
  });
});
