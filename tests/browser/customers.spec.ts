import { expect, expectAccessible, settled, test } from './support/fixtures';

const column = (page, name) => page.getByRole('region', { name, exact: true });

test('a duplicate is warned of and accepted, then given a contact and a follow-up, and archived', async ({
  page,
  owner,
}) => {
  await owner.addParty('Işık Gıda A.Ş.');
  await page.goto('/modules/customers/add');
  await page.getByLabel('Unvan').fill('ISIK GIDA AS');
  page.once('dialog', (leaving) => leaving.accept());
  await page.reload();
  await expect(page.getByLabel('Unvan')).toHaveValue('ISIK GIDA AS');
  await expect(page.getByText('Bu cari zaten kayıtlı olabilir')).toBeVisible();
  await page.getByLabel('Kredi limiti').fill('25.000');
  await page.getByLabel('Etiketler').fill('Bayi');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Yine de kaydet' }).click();
  await expect(page.getByText('Kalan ₺25.000,00')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Bayi' })).toBeVisible();

  await page.getByRole('button', { name: 'Yeni belge' }).click();
  await page.getByRole('menuitem', { name: 'Satış siparişi' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Yeni satış siparişi');
  await expect(page.getByLabel('Müşteri', { exact: true })).toHaveValue('ISIK GIDA AS');
  await page.goBack();

  await page.getByRole('button', { name: 'Yetkili ekle' }).click();
  await page.getByLabel('Görev / birim').fill('Satın alma');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('button', { name: 'Yetkiliyi düzenle: Satın alma' })).toBeVisible();

  await page.getByRole('tab', { name: 'Görüşmeler' }).click();
  await page.getByRole('button', { name: 'Görüşme ekle' }).click();
  await page.getByLabel('Açıklama').fill('Sipariş sorulacak');
  await page
    .getByLabel('Takip tarihi', { exact: true })
    .fill(await page.getByLabel('Tarih', { exact: true }).inputValue());
  await page.getByRole('button', { name: 'Kaydet' }).click();
  await expect(page.getByRole('button', { name: 'Takibi tamamla' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Arşivle' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Arşivle' }).click();
  await expect(page.getByRole('button', { name: 'Arşivden çıkar' })).toBeVisible();

  await page.goto('/dashboard');
  await expect(page.getByText('Sipariş sorulacak')).toBeVisible();
  await page.getByRole('button', { name: 'Takibi tamamla' }).click();
  await expect(page.getByText('Bugün için takip yok')).toBeVisible();
});

test('a lead crosses the board by touch, by mouse and by keyboard, and becomes a customer', async ({
  page,
  owner,
}) => {
  await page.goto('/modules/customers/opportunities');
  await page.getByRole('button', { name: 'Yeni fırsat' }).click();
  await page.getByLabel('Konu').fill('Yıllık tedarik');
  await page.getByRole('button', { name: 'Yeni aday' }).click();
  await page.getByLabel('Adayın unvanı ya da adı').fill('Güneş Otel');
  await page.getByLabel('Beklenen tutar').fill('12.500');
  await page.keyboard.press('Control+Enter');

  const card = page.getByRole('link', { name: /^Yıllık tedarik/ });
  await card.hover();
  const screen = await page.context().newCDPSession(page);
  const touch = async (type, element?) => {
    const box = await element?.boundingBox();
    await screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: box ? [{ x: box.x + 40, y: box.y + 30 }] : [],
    });
  };
  await touch('touchStart', card);
  await expect(column(page, 'Yeni')).toHaveClass(/border-accent/);
  await touch('touchMove', column(page, 'Görüşülüyor'));
  await expect(column(page, 'Görüşülüyor')).toHaveClass(/border-accent/);
  await touch('touchEnd');
  await expect(column(page, 'Görüşülüyor').locator('header')).toContainText('₺12.500,00');

  await card.hover();
  await page.mouse.down();
  const target = await column(page, 'Teklif verildi').boundingBox();
  await page.mouse.move(target.x + target.width / 2, target.y + 150, { steps: 8 });
  await expect(column(page, 'Teklif verildi')).toHaveClass(/border-accent/);
  await page.mouse.up();
  await expect(column(page, 'Teklif verildi').locator('header')).toContainText('₺12.500,00');

  await card.focus();
  for (const stage of ['Pazarlık', 'Kazanıldı']) {
    await page.keyboard.press('Shift+ArrowRight');
    await expect(column(page, stage).getByRole('link', { name: /^Yıllık tedarik/ })).toBeFocused();
  }
  await page.keyboard.press('Shift+ArrowRight');
  await page.getByLabel('Neden', { exact: true }).fill('Vade');
  await page.keyboard.press('Enter');
  await expect(column(page, 'Kaybedildi')).toContainText('Vade');
  await page.getByRole('button', { name: 'Taşı: Yıllık tedarik' }).click();
  await page.getByRole('menuitem', { name: 'Görüşülüyor' }).click();
  await column(page, 'Görüşülüyor').getByRole('link').click();

  await page.getByRole('button', { name: 'Cariye dönüştür' }).click();
  await page.getByRole('button', { name: 'Müşteri kartı aç' }).click();
  await expect(page.getByRole('link', { name: 'Güneş Otel' })).toBeVisible();
  await settled(page);
  await expectAccessible(page);
  expect((await owner.get('/api/customers/parties')).total).toBe(1);
});

test('a price list is made from the catalogue, edited, and raised after a preview', async ({
  page,
  owner,
}) => {
  await owner.addItem('Çay', { salePrice: '235' });
  await owner.addItem('Nakliye', { kind: 'service' });
  await page.goto('/modules/sales/price-lists');
  await page.getByRole('button', { name: 'Yeni liste' }).first().click();
  await page.getByLabel('Liste adı').fill('Bayi');
  await page.keyboard.press('Control+Enter');

  await page.getByRole('button', { name: 'Ürün ekle' }).click();
  await page.getByLabel('Ürün / hizmet').fill('nak');
  await page.getByRole('option', { name: /Nakliye/ }).click();
  await page.getByLabel('Liste fiyatı').fill('500');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: /Nakliye/ })).toContainText('₺500,00');

  await page.getByRole('button', { name: 'Toplu zam / indirim' }).click();
  await page.getByLabel('Oran').fill('8');
  await page.getByLabel('Yuvarlama adımı').selectOption('5');
  await expect(page.getByRole('table', { name: 'Önizleme' })).toContainText('₺235,00₺255,00');
  await expectAccessible(page);
  await page.getByRole('button', { name: '2 fiyatı değiştir' }).click();
  await expect(page.getByRole('table', { name: 'Fiyatlar' })).toContainText('₺540,00');
});

test("an opportunity's quote takes the party's list price, and the two link to each other", async ({
  page,
  owner,
}) => {
  const tea = await owner.addItem('Çay', { salePrice: '235' });
  const list = await owner.post('/api/sales/price-lists', { name: 'Bayi' });
  await owner.patch(`/api/sales/price-lists/${list.id}/prices`, {
    prices: [{ productId: tea.id, unitPrice: '200' }],
  });
  const party = await owner.addParty('Güneş Otel', ['customer'], { priceListId: list.id });
  const { id } = await owner.post('/api/customers/opportunities', { title: 'Çay alımı', partyId: party.id });

  await page.goto(`/modules/customers/opportunities/${id}`);
  await page.getByRole('link', { name: 'Teklif hazırla' }).click();
  await expect(page.getByLabel('Müşteri')).toHaveValue('Güneş Otel');
  await page.getByLabel('Ürün / hizmet').first().fill('cay');
  await page.getByRole('option', { name: /^Çay/ }).click();
  await expect(page.getByLabel('Birim fiyat').first()).toHaveValue('200,00');
  await owner.addParty('Çam Büfe');
  for (const [name, price] of [
    ['Çam Büfe', '235,00'],
    ['Güneş Otel', '200,00'],
  ]) {
    await page.getByLabel('Müşteri').fill(name);
    await page.getByRole('option', { name: new RegExp(`^${name}`) }).click();
    await expect(page.getByLabel('Birim fiyat').first()).toHaveValue(price);
  }
  await page.getByRole('button', { name: 'Taslak kaydet' }).click();

  await expect(page.getByRole('button', { name: 'Teklif verildi' })).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('link', { name: /taslağı$/ }).click();
  await page.getByRole('link', { name: 'Çay alımı' }).click();
  await expect(page.getByText('₺200,00 + KDV')).toBeVisible();
});
