import { openOrdersApi } from '@ta/contracts';
import { addDays, businessDateAt } from '@ta/domain';
import { usePlatform } from '../../support/platform';

const platform = usePlatform();
const API = '/api/products';
const ITEMS = `${API}/items`;
const PIXEL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const names = (page) => page.items.map((item) => item.name);
const daysAgo = (days) => addDays(businessDateAt(new Date(), 'Europe/Istanbul'), -days);

async function openShop() {
  const owner = await platform.register();
  return { owner, party: await owner.addParty('Işık Gıda', ['customer', 'supplier']) };
}

describe('an item', () => {
  it('is found by any of its barcodes, which no other item may have', async () => {
    const { owner } = await openShop();
    const tea = await owner.addItem('Çay', { barcode: '111', otherBarcodes: ['0222', '333'] });
    await owner.addItem('Tuz');
    await owner.addItem('Un');
    for (const query of ['barcode=111', 'barcode=0222', 'q=333'])
      expect(names(await owner.get(`${ITEMS}?${query}`))).toEqual(['Çay']);
    expect(names(await owner.get(`${ITEMS}?barcode=222`))).toEqual([]);

    const tryAdding = async (fields) =>
      (await owner.send('POST', ITEMS, { code: 'X', name: 'X', ...fields })).body;
    expect(await tryAdding({ barcode: '333' })).toMatchObject({ errors: [{ path: 'barcode' }] });
    expect(await tryAdding({ otherBarcodes: ['111'] })).toMatchObject({
      detail: '111 barkodu Çay kartında kullanılıyor',
      errors: [{ path: 'otherBarcodes' }],
    });
    expect((await tryAdding({ barcode: '9', otherBarcodes: ['9'] })).detail).toContain('iki kez');
    await owner.patch(`${ITEMS}/${tea.id}`, { otherBarcodes: [] });
    expect(await tryAdding({ barcode: '333' })).toMatchObject({ barcode: '333' });
  });

  it('joins a category however it is spelt', async () => {
    const { owner } = await openShop();
    await owner.addItem('Çay', { category: 'İçecek' });
    await owner.addItem('Su', { category: 'icecek' });
    await owner.addItem('Un', { category: 'Bakliyat' });
    await owner.addItem('Tuz');
    expect((await owner.get(`${API}/categories`)).items).toEqual([
      { name: 'Bakliyat', count: 1 },
      { name: 'İçecek', count: 2 },
    ]);
    expect(names(await owner.get(`${ITEMS}?category=İçecek`))).toEqual(['Çay', 'Su']);
  });

  it('is archived only once it has no stock, and then leaves lists and alerts', async () => {
    const { owner, party } = await openShop();
    const tea = await owner.addItem('Çay', { minimumStock: '5' });
    await owner.buy(party, '2025-12-01', [[tea, '2', '10']]);
    expect((await owner.send('POST', `${ITEMS}/${tea.id}/archive`)).body.detail).toBe(
      'Çay arşivlenemez: stokta 2 adet var',
    );

    const sale = await owner.sell(party, '2025-12-02', [[tea, '2', '20']]);
    await owner.post(`${ITEMS}/${tea.id}/archive`);
    expect(names(await owner.get(ITEMS))).toEqual([]);
    expect(names(await owner.get(`${ITEMS}?archived=true`))).toEqual(['Çay']);
    expect((await owner.get(`${API}/notifications`)).total).toBe(0);
    await owner.post(`${ITEMS}/${tea.id}/restore`);
    expect(names(await owner.get(ITEMS))).toEqual(['Çay']);

    // Goods that come back bring their card with them.
    await owner.post(`${ITEMS}/${tea.id}/archive`);
    await owner.post(`/api/sales/documents/${sale.id}/cancel`, { reason: 'Yanlış kesildi' });
    expect(await owner.get(ITEMS)).toMatchObject({
      items: [{ name: 'Çay', archived: false, levels: [{ quantity: '2' }] }],
      totals: { value: '20.00' },
    });
  });

  it('keeps up to six pictures, and nothing that only claims to be one', async () => {
    const { owner } = await openShop();
    const { id } = await owner.addItem('Çay');
    const add = (image) => owner.send('POST', `${ITEMS}/${id}/images`, { image });
    expect((await add(`data:image/png;base64,${btoa('not a picture')}`)).status).toBe(400);
    for (let count = 0; count < 6; count++) await add(PIXEL);
    expect((await add(PIXEL)).body.code).toBe('item/too-many-images');

    const [first] = (await owner.get(`${ITEMS}/${id}`)).images;
    expect((await owner.send('GET', first.url)).headers.get('content-type')).toBe('image/png');
    const other = await owner.addItem('Tuz');
    expect((await owner.send('DELETE', `${ITEMS}/${other.id}/images/${first.id}`)).status).toBe(404);
    expect((await owner.ok('DELETE', `${ITEMS}/${id}/images/${first.id}`)).images).toHaveLength(5);
    expect((await owner.send('GET', first.url)).status).toBe(404);
  });
});

test('stock below its minimum is an alert, and running out is a new one', async () => {
  const { owner, party } = await openShop();
  const tea = await owner.addItem('Çay', { minimumStock: '5' });
  await owner.addItem('Asgarisiz');
  const alerts = async () => {
    const low = names(await owner.get(`${ITEMS}?stock=low`));
    const { items } = await owner.get(`${API}/notifications`);
    expect(items.map(({ title }) => title)).toEqual(low);
    return items;
  };
  await owner.buy(party, '2025-12-01', [[tea, '5', '10']]);
  expect(await alerts()).toEqual([]);
  await owner.sell(party, '2025-12-02', [[tea, '0.5', '20']]);
  const [low] = await alerts();
  expect(low).toMatchObject({ detail: '4,5 adet kaldı · asgari 5 adet', href: `/products/${tea.id}` });
  await owner.sell(party, '2025-12-03', [[tea, '4.5', '20']]);
  const [out] = await alerts();
  expect(out.tone).toBe('bad');
  expect(out.id).not.toBe(low.id);

  const service = { code: 'H', name: 'Nakliye', kind: 'service', minimumStock: '1' };
  expect((await owner.send('POST', ITEMS, service)).body.errors).toMatchObject([{ path: 'minimumStock' }]);
});

test('the valuation on any day equals the stock account, after a backdated purchase too', async () => {
  const { owner, party } = await openShop();
  const tea = await owner.addItem('Çay', { category: 'İçecek' });
  const salt = await owner.addItem('Tuz');
  await owner.buy(party, '2025-12-01', [
    [tea, '10', '100'],
    [salt, '3', '3.33'],
  ]);
  await owner.sell(party, '2025-12-10', [
    [tea, '6', '200'],
    [salt, '3', '5'],
  ]);
  await owner.buy(party, '2025-12-05', [[tea, '10', '130']]);
  const valuation = (query) => owner.get(`${API}/reports/valuation?${query}`);

  for (const [date, value] of [
    ['2025-11-30', '0.00'],
    ['2025-12-04', '1009.99'],
    ['2025-12-05', '2309.99'],
    ['2025-12-10', '1610.00'],
  ]) {
    expect((await valuation(`date=${date}`)).totals.value).toBe(value);
    const { rows } = await owner.get(`/api/accounting/trial-balance?from=2025-01-01&to=${date}`);
    expect(rows.find(({ code }) => code === '153')?.balance ?? '0.00').toBe(value);
  }
  expect((await valuation('')).items).toMatchObject([{ name: 'Çay', quantity: '14', unitCost: '115.00' }]);

  const first = await valuation('date=2025-12-05&limit=1');
  const second = await valuation(`date=2025-12-05&limit=1&cursor=${first.next}`);
  expect([names(first), names(second), second.next]).toEqual([['Çay'], ['Tuz'], null]);
  expect(first.totals.byCategory).toEqual([
    { category: 'İçecek', value: '2300.00' },
    { category: null, value: '9.99' },
  ]);

  const printed = await owner.get(`${API}/reports/valuation/export?date=2025-12-05&q=tuz&format=json`);
  expect(JSON.parse(printed).rows.map(({ cells }) => [cells.length, cells.at(-1)])).toEqual([
    [8, '9.99'],
    [8, '9.99'],
  ]);
  expect((await owner.get(`${ITEMS}/${tea.id}/costs`)).items).toEqual([
    { date: '2025-12-01', averageCost: '100.00' },
    { date: '2025-12-05', averageCost: '115.00' },
  ]);
});

test('slow movers wait from their last real sale, or from coming back into stock', async () => {
  const { owner, party } = await openShop();
  const [unsold, old, selling, restocked] = await Promise.all(
    ['Satılmayan', 'Eski', 'Satan', 'Yenilenen'].map((name) => owner.addItem(name)),
  );
  await owner.buy(
    party,
    daysAgo(200),
    [unsold, old, selling, restocked].map((item) => [item, '10', '10']),
  );
  await owner.sell(party, daysAgo(120), [
    [old, '1', '20'],
    [restocked, '10', '20'],
  ]);
  await owner.buy(party, daysAgo(20), [
    [restocked, '5', '10'],
    [old, '5', '10'],
  ]);
  await owner.sell(party, daysAgo(10), [[selling, '1', '20']]);
  const mistake = await owner.sell(party, daysAgo(5), [[unsold, '1', '20']]);
  await owner.post(`/api/sales/documents/${mistake.id}/cancel`, { reason: 'Yanlış ürün' });

  const slow = await owner.get(`${API}/reports/slow-movers?sort=-idleDays`);
  expect(slow.items).toMatchObject([
    { name: 'Satılmayan', lastUsed: null },
    { name: 'Eski', lastUsed: expect.any(String) },
  ]);
  expect(slow.items[0].idleDays - slow.items[1].idleDays).toBe(80);
  expect(slow.totals.value).toBe('240.00');
  expect(names(await owner.get(`${API}/reports/slow-movers?days=15&sort=name`))).toEqual([
    'Eski',
    'Satılmayan',
    'Yenilenen',
  ]);
  expect(JSON.parse(await owner.get(`${API}/reports/slow-movers/export?format=json`)).rows).toHaveLength(3);
});

test('what is on order is what issued orders still wait for, in the own unit', async () => {
  const { owner, party } = await openShop();
  const tea = await owner.addItem('Çay', { otherUnits: [{ unit: 'CT', factor: '12' }] });
  const write = (type, direction, line, issue = true) =>
    owner.post('/api/sales/documents', {
      type,
      direction,
      partyId: party.id,
      date: '2025-12-01',
      issue,
      lines: [line],
    });
  const line = { productId: tea.id, unitPrice: '10' };
  const bought = await write('order', 'purchase', { ...line, quantity: '2', unit: 'CT' });
  await write('delivery', 'purchase', {
    source: { documentId: bought.id, line: 0 },
    quantity: '4',
    unit: 'C62',
  });
  const sold = await write('order', 'sale', { ...line, quantity: '7' });
  const dropped = await write('order', 'sale', { ...line, quantity: '50' });
  await owner.post(`/api/sales/documents/${dropped.id}/close`, {});
  await write('order', 'purchase', { ...line, quantity: '3' }, false);

  const url = `/api/sales/products/${tea.id}/open-orders`;
  const { orders, ...totals } = await owner.get(url);
  expect(totals).toEqual({ toDeliver: '7', toReceive: '20' });
  expect(orders.map(({ id }) => id).sort()).toEqual([bought.id, sold.id].sort());
  expect(await platform.contextOf('products', owner).call(openOrdersApi.sumOpenOrders, {})).toEqual({
    products: [{ productId: tea.id, ...totals, drafted: '3' }],
  });
  await platform.setPermissions(owner, ['products:view']);
  expect(await owner.get(url)).toEqual({ ...totals, orders: [] });
});
