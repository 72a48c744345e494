import {
  BARCODE,
  chooseOther,
  confirmButton,
  enter,
  heading,
  issue,
  line,
  startSale,
  stockShop,
  totals,
} from './support/editor';
import { expect, expectAccessible, test } from './support/fixtures';

/** Keeps the pickers' searches unanswered until the returned function is called. */
async function stallSearches(page) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(/\/api\/(customers\/parties|products\/items)\?/, async (route) => {
    await promise;
    await route.continue().catch(() => undefined);
  });
  return resolve;
}

test('a whole invoice typed before the first search has answered loses no key', async ({ page, owner }) => {
  await stockShop(owner);
  const answer = await stallSearches(page);
  await page.goto('/sales/add');
  await expect(page.getByLabel('Müşteri')).toBeFocused();

  await page.keyboard.type(`ışık\n10032026\n\nzeytin\n19`);
  await page.keyboard.press('Backspace');
  await page.keyboard.type(`0\n\n10+5\n20\n${BARCODE}\n${BARCODE}\n\n55`);
  await page.keyboard.press('Control+Enter');
  await page.keyboard.press('Enter');
  answer();

  await expect(heading(page)).toHaveText('Satış faturası SAT2026000000001');
  await expect(page.getByRole('table', { name: 'Fatura satırları' }).locator('tbody tr')).toHaveText([
    /Zeytinyağı.*10 adet.*₺855,00/,
    /Çay.*₺50,00/,
    /Çay.*₺50,00/,
  ]);
  await expect(totals(page)).toContainText('Matrah₺900,00KDV %20₺180,00Ödenecek tutar₺1.080,00');
});

test('lines keep their values and errors as others are added and deleted, and go when the input is discarded', async ({
  page,
  owner,
}) => {
  const { customer } = await stockShop(owner);
  page.on('dialog', (dialog) => dialog.accept());
  const product = (number) => line(page, number).getByLabel('Ürün / hizmet');
  await startSale(page, customer, 'zeytin');
  await page.keyboard.type(`\n\n\n\n${BARCODE}\nnakliye\n`);
  await expect(line(page, 3).getByLabel('Miktar')).toBeFocused();
  await page.keyboard.press('Control+Enter');
  await expect(line(page, 3).getByLabel('Birim fiyat')).toHaveAttribute('aria-invalid', 'true');

  await line(page, 1).getByRole('button', { name: 'Satırı sil' }).click();
  await page.getByRole('button', { name: 'Satır ekle' }).click();
  for (const [index, name] of ['Çay 1 kg', 'Nakliye', ''].entries())
    await expect(product(index + 1)).toHaveValue(name);
  await expect(line(page, 2).getByLabel('Birim fiyat')).toHaveAttribute('aria-invalid', 'true');
  await expect(line(page, 3).locator('[aria-invalid=true]')).toHaveCount(0);
  await expect(totals(page)).toContainText('₺60,00');

  await page.reload();
  await page.getByRole('button', { name: 'Sil, baştan başla' }).click();
  await expect(page.locator('[data-line]')).toHaveCount(1);
  await expect(product(1)).toHaveValue('');
});

test('keys typed after a search that finds nothing go nowhere, and the user is told', async ({
  page,
  owner,
}) => {
  const answer = await stallSearches(page);
  await page.goto('/sales/add');
  await expect(page.getByLabel('Müşteri')).toBeFocused();
  await page.keyboard.type('yok\n\n\n\n\n\n\n');
  answer();
  await expect(page.getByText('“yok” seçilemedi')).toBeVisible();
  await expect(page.getByLabel('Müşteri')).toHaveValue('yok');
  expect((await owner.get('/api/customers/parties')).total).toBe(0);
});

test('a picker is accessible while it searches, with matches and with none', async ({ page, owner }) => {
  await owner.addParty('Çınar Emlak', ['customer']);
  const answer = await stallSearches(page);
  await page.goto('/sales/add');
  await page.getByLabel('Müşteri').click();
  await expect(page.getByText('Aranıyor…')).toBeVisible();
  await expectAccessible(page);

  answer();
  await expect(page.getByRole('option', { name: 'Çınar Emlak' })).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.type('yok');
  await expect(page.getByRole('status').filter({ hasText: 'Eşleşen kayıt yok' })).toBeVisible();
  await expectAccessible(page);
});

test('in a short window the arrow keys keep the highlighted match in sight', async ({ page, sample }) => {
  await page.setViewportSize({ width: 390, height: 420 });
  await page.goto('/sales/add');
  await expect(page.getByTitle('Şirket değiştir')).toHaveText(sample.me.company.name);
  await page.getByLabel('Müşteri').click();
  const last = page.getByRole('listbox').getByRole('option').last();
  await expect(last).toBeAttached();
  await expect(last).not.toBeInViewport();
  await page.keyboard.press('ArrowUp');
  await expect(last).toHaveAttribute('aria-selected', 'true');
  await expect(last).toBeInViewport();
});

test('a customer and a product are created without leaving the document', async ({ page, owner }) => {
  const dialog = page.getByRole('dialog');
  await page.goto('/sales/quotes/add?returnTo=/modules/customers');
  await page.getByLabel('Müşteri').fill('Çam Büfe');
  await page.getByRole('option', { name: 'Yeni müşteri: Çam Büfe' }).click();
  await expect(dialog.getByLabel('Unvan')).toBeFocused();
  await page.keyboard.press('Control+Enter');
  await enter(page.getByLabel('Teklif tarihi'));
  await enter(page.getByLabel('Son geçerlilik'));

  await page.keyboard.type('Montaj');
  await expect(page.getByText('Eşleşen kayıt yok')).toBeVisible();
  await page.getByRole('option', { name: 'Yeni ürün: Montaj' }).click();
  await dialog.getByLabel('Stok kodu').fill('MNT');
  await dialog.getByLabel('Satış fiyatı').fill('250');
  await page.keyboard.press('Control+Enter');
  await enter(line(page, 1).getByLabel('Miktar'), '2');
  await issue(page);

  await expect(page).toHaveURL(/\/modules\/customers\?documentId=/);
  const quote = await owner.get(`/api/sales/documents/${new URL(page.url()).searchParams.get('documentId')}`);
  expect(quote).toMatchObject({ type: 'quote', party: { name: 'Çam Büfe' }, totals: { payable: '600.00' } });
});

test('an invoice whose reply is lost survives a reload, and is issued once', async ({ page, owner }) => {
  const { customer } = await stockShop(owner);
  page.on('dialog', (dialog) => dialog.accept());
  await startSale(page, customer, 'zeytin');
  await page.keyboard.type('3');
  await page.route('**/api/sales/documents', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await issue(page);
  await expect(page.locator('form').getByRole('alert')).toBeVisible();

  await page.reload();
  await expect(page.getByText('Son kaydetme denemesi yanıtsız kaldı')).toBeVisible();
  await expect(totals(page)).toContainText('₺330,00');
  await issue(page);
  await expect(heading(page)).toContainText('000000001');
  expect((await owner.get('/api/sales/invoices?direction=sale')).total).toBe(1);

  await startSale(page, customer, 'çay');
  await expect(page.getByText('geri yüklendi')).toBeHidden();
  await page.reload();
  await expect(line(page, 1).getByLabel('Ürün / hizmet')).toHaveValue('Çay 1 kg');
  await page.getByRole('button', { name: 'Sil, baştan başla' }).click();
  await expect(line(page, 1).getByLabel('Ürün / hizmet')).toHaveValue('');
  await page.reload();
  await expect(line(page, 1).getByLabel('Ürün / hizmet')).toHaveValue('');

  await startSale(page, customer, 'çay');
  await page.getByRole('link', { name: 'Vazgeç' }).click();
  await page.getByRole('button', { name: 'Kaydetmeden çık' }).click();
  await expect(heading(page)).toHaveText('Satışlar');
  await page.goBack();
  await expect(line(page, 1).getByLabel('Ürün / hizmet')).toHaveValue('');
});

test("a list price follows the unit and the currency, until a price is typed; a copy takes its own day's rate", async ({
  page,
  owner,
}) => {
  const { customer } = await stockShop(owner);
  const price = line(page, 1).getByLabel('Birim fiyat');
  await startSale(page, customer, 'zeytin');
  await line(page, 1).getByLabel('Ölçü birimi').selectOption('CT');
  await expect(price).toHaveValue('400,00');
  await page.getByLabel('Para birimi').selectOption('USD');
  await page.getByLabel('Kur', { exact: true }).fill('40');
  await expect(price).toHaveValue('10,00');

  await price.fill('12');
  await page.getByLabel('Kur', { exact: true }).fill('42,1235');
  const figures = 'Ödenecek tutar$13,20TL karşılığı₺556,03';
  await expect(totals(page)).toContainText(figures);
  await issue(page);
  await expect(page.getByRole('table', { name: 'Fatura satırları' })).toContainText('Toplam 4 adet');
  await expect(totals(page)).toContainText(figures);

  await owner.post('/api/accounting/rates', { currency: 'USD', date: '2026-03-09', rate: '41.5' });
  const rate = page.getByLabel('Kur', { exact: true });
  await chooseOther(page, 'Kopyala');
  await expect(rate).toHaveAccessibleDescription(/Kayıtlı kur yok/);
  await expect(rate).toHaveValue('');
  await page.getByLabel('Fatura tarihi').fill('10.03.2026');
  await page.getByLabel('Fatura tarihi').press('Enter');
  await expect(rate).toHaveValue('41,5000');
});

test('a sale past the credit limit needs a reason, and can be part paid as it is issued', async ({
  page,
  owner,
}) => {
  await stockShop(owner);
  await startSale(page, await owner.addParty('Çam Büfe', ['customer'], { creditLimit: '50' }), 'zeytin');
  await issue(page);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('₺50,00');
  await confirmButton(page).click();
  await expect(page.getByText('Limiti aşma gerekçesini yazın')).toBeVisible();

  await page.getByLabel('Limiti aşma gerekçesi').fill('Kalanı yarın ödeyecek');
  await page.getByRole('button', { name: 'Nakit' }).click();
  await page.getByLabel('Tahsilat tutarı').fill('30');
  await confirmButton(page).click();
  await expect(page.getByText('Gerekçe: Kalanı yarın ödeyecek').first()).toBeVisible();
  await expect(page.getByText('Kalan₺80,00')).toBeVisible();
});

test('an expense invoice is charged to its account, copied, and cancelled by reversal, which frees its payment', async ({
  page,
  owner,
}) => {
  const landlord = await owner.addParty('Ege Emlak', ['supplier']);
  await page.goto('/modules/purchases/expenses/add');
  await expect(page.getByLabel('Tedarikçi', { exact: true })).toBeFocused();
  await page.keyboard.type('ege\nKR-1\n\n\nDepo kirası\n\n1000\n');
  await expect(totals(page)).toContainText('₺1.200,00');
  await line(page, 1).getByLabel('Gider hesabı').selectOption('760');
  await issue(page);
  await expect(page.getByRole('table', { name: /fişi$/ })).toContainText(/760.*1\.000,00/);

  await chooseOther(page, 'Kopyala');
  await expect(line(page, 1).getByLabel('Gider açıklaması')).toHaveValue('Depo kirası');
  await page.getByRole('link', { name: 'Vazgeç' }).click();

  const { date } = (await owner.get('/api/sales/invoices')).items[0];
  const payment = await owner.post('/api/accounting/payments', {
    direction: 'out',
    partyId: landlord.id,
    date,
    amount: '500',
  });
  const corrected = await owner.buy(landlord, date, [], {
    lines: [{ account: '760', description: 'Depo kirası', quantity: '1', unitPrice: '900' }],
  });
  await chooseOther(page, 'İptal et');
  await expect(page.getByRole('dialog')).toContainText('Ege Emlak hesabındaki ₺1.200,00 alacak');
  await page.getByLabel('İptal nedeni').fill('Yanlış tutar');
  await confirmButton(page).click();
  await expect(page.getByText('Nedeni: Yanlış tutar')).toBeVisible();
  await expect(page.getByRole('table', { name: /fişi$/ })).toHaveCount(2);

  await page.goto(`/modules/accounting/payments/${payment.id}`);
  await page.getByRole('button', { name: 'Açık belgelerden düş' }).click();
  await expect(page.getByRole('row', { name: corrected.number })).toContainText('₺500,00');
});
