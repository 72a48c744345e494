import { chooseOther, confirmButton, heading, issue, line, stockShop, totals } from './support/editor';
import { expect, expectAccessible, settled, test } from './support/fixtures';

const SIDES = [
  {
    direction: 'sale',
    start: '/sales/quotes/add',
    header: 'isik\n\n\n',
    words: { deliver: 'Sevk et', invoice: 'Faturalandır', pay: 'Tahsilat al', giveBack: 'İade al' },
    expected: { stock: '12', balance: '492.00' },
  },
  {
    direction: 'purchase',
    start: '/modules/purchases/quotes/add',
    header: 'ege\nT-1\n\n\n',
    words: { deliver: 'Mal kabul et', invoice: 'Faturasını gir', pay: 'Ödeme yap', giveBack: 'İade et' },
    expected: { stock: '28', balance: '-492.00' },
  },
];

const chain = (page) => page.getByRole('list', { name: 'Belge zinciri' });
const remainders = (page) => page.getByRole('table', { name: 'Kalan miktarlar' }).locator('tbody tr');

for (const { direction, start, header, words, expected } of SIDES) {
  test(`a ${direction} goes from quote through two part deliveries to invoice, part payment and return${direction === 'sale' ? '' : ' @slow'}`, async ({
    page,
    owner,
  }) => {
    test.slow();
    const { customer, supplier, oil } = await stockShop(owner);
    const party = direction === 'sale' ? customer : supplier;
    const quantity = line(page, 1).getByLabel('Miktar');
    // The shop's opening purchase is paid, so that the part payment goes to this chain's invoice.
    await owner.post('/api/accounting/payments', {
      direction: 'out',
      partyId: supplier.id,
      date: '2026-01-05',
      amount: '2040',
    });

    const expectCleanBooks = () =>
      expect
        .poll(async () => (await owner.get('/api/accounting/reconciliation')).checks.filter(({ ok }) => !ok))
        .toEqual([]);

    async function next(action) {
      await page.getByRole('link', { name: action, exact: true }).click();
      await expect(quantity).toBeVisible();
    }

    async function issued(title, total) {
      await expect(totals(page)).toContainText(total);
      await issue(page);
      await expect(heading(page)).toHaveText(new RegExp(`${title} \\w{16}$`));
      await expect(totals(page)).toContainText(total);
      await expectCleanBooks();
    }

    await test.step('quote 10 at 100, less 100 off the whole, and order them', async () => {
      await page.goto(start);
      await expect(page.locator('[name=partyId]')).toBeFocused();
      await page.keyboard.type(`${header}zeytin\n10\n100\n\n\n\n100`);
      await issued('teklifi', '₺990,00');
      await chooseOther(page, 'Reddedildi say');
      await expect(page.getByRole('link', { name: 'Siparişe çevir' })).toBeHidden();
      await chooseOther(page, 'Kabul edildi say');
      await expect(page.getByText('Kabul edildi', { exact: true })).toBeVisible();
      await next('Siparişe çevir');
      await issued('siparişi', '₺990,00');
    });

    await test.step('deliver 4 with their share of the discount, then the other 6', async () => {
      await next(words.deliver);
      await quantity.fill('11');
      await page.keyboard.press('Control+Enter');
      await expect(quantity).toHaveAccessibleDescription('Kalan 10 adet aşılamaz');
      await quantity.fill('4');
      await issued('irsaliyesi', '₺396,00');

      await chain(page)
        .getByRole('link', { name: /^Sipariş/ })
        .click();
      await expect(remainders(page)).toHaveText([/10 adet4 adet—6 adet/]);
      await next(words.deliver);
      await expect(quantity).toHaveValue('6');
      await issued('irsaliyesi', '₺594,00');
    });

    await test.step('put both deliveries on one invoice', async () => {
      await next(words.invoice);
      await page.getByRole('link', { name: 'Hepsini bu faturaya al' }).click();
      await expect(line(page, 2)).toBeVisible();
      if (direction === 'purchase') await page.getByLabel('Tedarikçi fatura no').fill('EGE-9');
      await issued('faturası', '₺990,00');
    });

    await test.step('pay 300 of it', async () => {
      const invoice = page.url();
      await page.getByRole('link', { name: words.pay }).click();
      await expect(page.getByRole('table', { name: 'Açık belgeler' })).toBeVisible();
      await page.getByLabel('Tutar', { exact: true }).fill('300');
      if (direction === 'sale') {
        page.once('dialog', (leaving) => leaving.accept());
        await page.reload();
        await expect(page.getByLabel('Tutar', { exact: true })).toHaveValue('300,00');
      }
      await page.getByRole('button', { name: /^(Tahsilatı|Ödemeyi) kaydet/ }).click();
      await expect
        .poll(async () => (await owner.get(`/api/accounting/parties/${party.id}/balance`)).balance)
        .toMatch(/^-?690\.00$/);
      await page.goto(invoice);
      await expect(page.getByText('Kalan₺690,00')).toBeVisible();
      await expectCleanBooks();
    });

    await test.step('return 2', async () => {
      await expect(page.getByRole('link', { name: words.giveBack })).toHaveAttribute(
        'href',
        /returns\/add\?from=/,
      );
      await page.goto(start.replace('quotes', 'returns'));
      await page
        .getByRole('row', { name: /₺990,00/ })
        .getByRole('link')
        .click();
      await line(page, 2).getByLabel('Miktar').fill('');
      await quantity.fill('2');
      await issued('iadesi', '₺198,00');
      await expect(chain(page).getByRole('listitem')).toHaveCount(6);
      await settled(page);
      await expectAccessible(page);
    });

    expect({
      stock: (await owner.get(`/api/products/items/${oil.id}`)).stock.quantity,
      balance: (await owner.get(`/api/accounting/parties/${party.id}/balance`)).balance,
    }).toEqual(expected);
  });
}

test('a delivery that is not invoiced within 7 days is flagged until it is, and the rest of its order is closed', async ({
  page,
  owner,
}) => {
  const { customer, oil } = await stockShop(owner);
  const write = (type, line) =>
    owner.post('/api/sales/documents', {
      type,
      direction: 'sale',
      partyId: customer.id,
      date: '2026-01-06',
      issue: true,
      lines: [line],
    });
  const order = await write('order', { productId: oil.id, quantity: '3', unitPrice: '100' });
  await write('delivery', { source: { documentId: order.id, line: 0 }, quantity: '1' });
  const warning = page.getByText('1 irsaliyenin faturası 7 gün içinde kesilmedi');
  await page.goto('/dashboard');
  await warning.getByRole('link').click();
  await expect(page.locator('tbody tr')).toHaveText([/Işık Market13\.01\.2026Faturası gecikti/]);

  await page.getByRole('link', { name: 'Işık Market' }).click();
  await page.getByRole('link', { name: 'Faturalandır' }).click();
  await page.getByRole('button', { name: 'Faturayı kes' }).click();
  await confirmButton(page).click();
  await expect(chain(page)).toContainText('Faturalandı');
  await chain(page)
    .getByRole('link', { name: /^Sipariş/ })
    .click();
  await expect(page.getByRole('link', { name: 'Sevk et' })).toBeVisible();
  await chooseOther(page, 'Kalanı kapat');
  await page.getByRole('dialog').getByRole('button', { name: 'Kalanı kapat' }).click();
  await expect(chain(page)).toContainText('Kapatıldı');
  await expect(page.getByRole('link', { name: 'Sevk et' })).toBeHidden();
  await page.goto('/modules/sales');
  await settled(page);
  await expect(warning).toBeHidden();
});

test("a locked month's bill goes to a second warehouse, a carrier's invoice adds to its cost, and goods come back without an invoice", async ({
  page,
  owner,
}) => {
  test.slow();
  const { customer, supplier } = await stockShop(owner);
  const rice = await owner.addItem('Pirinç');
  await owner.addItem('Bulgur');
  await owner.addParty('Hızlı Nakliyat', ['supplier']);
  await owner.post('/api/products/warehouses', { name: 'Şube' });
  await owner.post('/api/accounting/periods/2026-01/close');
  const shares = page.getByRole('table', { name: 'Nakliye payları' }).locator('tbody tr');

  await page.goto(`/modules/purchases/add?partyId=${supplier.id}`);
  await page.getByLabel('Tedarikçi fatura no').fill('EGE-1');
  await page.getByLabel('Fatura tarihi').fill('12.01.2026');
  await page.getByLabel('Fatura tarihi').press('Enter');
  await expect(page.getByLabel('Kayıt tarihi')).toHaveAccessibleDescription('Ocak 2026 kapalı');
  await page.getByLabel('Kayıt tarihi').fill('10.02.2026');
  await line(page, 1).getByLabel('Ürün / hizmet').focus();
  await page.keyboard.type('zeytin\n10\n60\n\n\npirinç\n10\n20');
  await expect(line(page, 1)).toContainText('Stok 20 adet');
  await page.getByLabel('Depo').selectOption({ label: 'Şube' });
  await expect(line(page, 1)).toContainText('Stok 0 adet');
  await issue(page);
  await expect(page.getByText('Fatura tarihi12.01.2026Kayıt tarihi10.02.2026')).toContainText('DepoŞube');

  await chooseOther(page, 'Nakliye faturası gir');
  await expect(page.getByLabel('Gider hesabı')).toHaveValue('381');
  await expect(page.getByLabel('Tedarikçi', { exact: true })).toBeFocused();
  await page.keyboard.type('hızlı\nHN-7\n\n\nTaşıma\n\n100\n');
  await expect(shares).toHaveText(['Zeytinyağı 5 L₺75,00', 'Pirinç₺25,00']);
  await page.getByLabel('Dağıtım', { exact: true }).selectOption('quantity');
  await page.getByLabel('Taşınan alışlar').fill('ALS2026000000001');
  await page.getByRole('option', { name: /Ege Toptan.*05\.01\.2026/ }).click();
  await expect(shares).toHaveCount(4);
  await expectAccessible(page);
  await page
    .getByRole('button', { name: /^Çıkar/ })
    .last()
    .click();
  await issue(page);
  await expect(heading(page)).toContainText('Alış faturası ALS');
  await expect(shares).toHaveText(['Zeytinyağı 5 L₺50,00', 'Pirinç₺50,00']);

  await page.goto('/sales/returns/add');
  await page.getByRole('link', { name: 'Faturasız iade al' }).click();
  await expect(page.getByLabel('Müşteri', { exact: true })).toBeFocused();
  await expect(page.getByLabel('Depo')).toBeVisible();
  await line(page, 1).getByLabel('Ürün / hizmet').fill('zeytin');
  await expect(page.getByRole('option', { name: 'Zeytinyağı' })).toContainText('20 adet');
  await line(page, 1).getByLabel('Ürün / hizmet').fill('');
  await page.getByLabel('Müşteri', { exact: true }).focus();
  await page.keyboard.type('isik\n\n\n\nbulgur\n2\n50\n');
  await issue(page);
  await expect(page.getByLabel('Birim maliyet')).toHaveAccessibleDescription(/bilinen bir maliyet yok/);
  await page.getByLabel('Birim maliyet').fill('30');
  await issue(page);
  await expect(page.getByText('Birim maliyet ₺30,00')).toBeVisible();

  expect((await owner.get('/api/accounting/reconciliation')).ok).toBe(true);
  expect((await owner.get(`/api/products/items/${rice.id}`)).stock.value).toBe('250.00');
  expect((await owner.get(`/api/accounting/parties/${customer.id}/balance`)).balance).toBe('-120.00');
});
