import { usePlatform } from '../../support/platform';

const platform = usePlatform();
const ITEMS = '/api/products/items';
const names = (page) => page.items.map((item) => item.name);

describe('the catalogue', () => {
  it('needs only a code and a name, and starts goods with no stock', async () => {
    const owner = await platform.register();
    const item = await owner.post(ITEMS, { code: ' CAY-1 ', name: 'Çay', salePrice: '12.5' });
    expect(item).toMatchObject({
      code: 'CAY-1',
      kind: 'goods',
      unit: 'C62',
      vatRate: '20',
      barcode: null,
      salePrice: '12.50',
      purchasePrice: null,
      stock: { quantity: '0', value: '0.00', averageCost: '0.00' },
    });
    expect(await owner.get(`${ITEMS}/${item.id}`)).toEqual(item);
  });

  it('treats codes as text, and keeps each code and barcode to one product of a company', async () => {
    const owner = await platform.register();
    await owner.addItem('Un', { code: 'A007', barcode: '8690000000012' });
    await owner.addItem('Tuz', { code: '007' });
    const sugar = await owner.addItem('Şeker', { code: '7', barcode: '' });

    expect(await owner.send('POST', ITEMS, { code: 'a007', name: 'Pirinç' })).toMatchObject({
      status: 409,
      body: { detail: 'a007 stok kodu Un kartında kullanılıyor', errors: [{ path: 'code' }] },
    });
    expect(await owner.send('PATCH', `${ITEMS}/${sugar.id}`, { barcode: '8690000000012' })).toMatchObject({
      status: 409,
      body: { code: 'item/barcode-taken', errors: [{ path: 'barcode' }] },
    });
    const other = await platform.register();
    expect(await other.addItem('Un', { code: 'A007', barcode: '8690000000012' })).toMatchObject({
      code: 'A007',
    });
  });

  it('gives a code to only one of several simultaneous requests', async () => {
    const owner = await platform.register();
    const replies = await Promise.all(
      [1, 2, 3, 4].map(() => owner.send('POST', ITEMS, { code: 'X', name: 'Un' })),
    );
    expect(replies.map((reply) => reply.status).sort()).toEqual([201, 409, 409, 409]);
  });

  it('sorts in Turkish order across pages, and finds by name, code or barcode', async () => {
    const owner = await platform.register();
    for (const name of ['Şeker', 'İnci', 'Çam', 'Sabun', 'Ceviz']) await owner.addItem(name);
    await owner.addItem('Işık', { code: 'AMP-09', barcode: '8691234567890' });

    const first = await owner.get(`${ITEMS}?limit=3`);
    const second = await owner.get(`${ITEMS}?limit=3&cursor=${first.next}`);
    expect([...names(first), ...names(second)]).toEqual(['Ceviz', 'Çam', 'Işık', 'İnci', 'Sabun', 'Şeker']);
    for (const query of ['q=isik', 'q=IŞIK', 'q=amp-09', 'q=8691234567', 'barcode=8691234567890'])
      expect(names(await owner.get(`${ITEMS}?${query}`))).toEqual(['Işık']);
  });

  it('changes only the given fields, and refuses an edit of an older version', async () => {
    const owner = await platform.register();
    const item = await owner.addItem('Un', { salePrice: '10', purchasePrice: '7' });
    const path = `${ITEMS}/${item.id}`;
    expect(await owner.patch(path, { unit: 'KGM', salePrice: null, version: 1 })).toMatchObject({
      name: 'Un',
      unit: 'KGM',
      salePrice: null,
      purchasePrice: '7.00',
      version: 2,
    });
    expect((await owner.send('PATCH', path, { name: 'Tuz', version: 1 })).body.code).toBe('record/changed');
  });

  it('never turns goods into a service', async () => {
    const owner = await platform.register();
    const path = `${ITEMS}/${(await owner.addItem('Un')).id}`;
    expect((await owner.send('PATCH', path, { kind: 'service' })).body.code).toBe('item/kind-fixed');
    expect((await owner.patch(path, { kind: 'goods' })).kind).toBe('goods');
  });

  it('names each bad field', async () => {
    const owner = await platform.register();
    const { status, body } = await owner.send('POST', ITEMS, {
      code: ' ',
      name: 'Un',
      vatRate: '19',
      salePrice: '-1',
    });
    expect(status).toBe(400);
    expect(body.errors.map((error) => error.path)).toEqual(['code', 'vatRate', 'salePrice']);
  });
});

describe('access to products', () => {
  it('lets an invoice clerk look products up, but not change them or read their moves', async () => {
    const clerk = await platform.register();
    const path = `${ITEMS}/${(await clerk.addItem('Un')).id}`;
    await platform.setPermissions(clerk, ['sales:view', 'sales:create']);

    expect(names(await clerk.get(ITEMS))).toEqual(['Un']);
    const refused = [
      await clerk.send('POST', ITEMS, { code: 'T', name: 'Tuz' }),
      await clerk.send('PATCH', path, { name: 'Tuz' }),
      await clerk.send('GET', `${path}/moves`),
      await clerk.send('GET', '/api/products/stock/summary'),
    ];
    expect(refused.map((reply) => reply.status)).toEqual([403, 403, 403, 403]);
    await platform.setPermissions(clerk, ['personnel:view']);
    expect((await clerk.send('GET', ITEMS)).status).toBe(403);
  });

  it("answers for another company's product as if it did not exist", async () => {
    const [owner, stranger] = [await platform.register(), await platform.register()];
    const path = `${ITEMS}/${(await owner.addItem('Un')).id}`;
    const replies = [
      await stranger.send('GET', path),
      await stranger.send('GET', `${path}/moves`),
      await stranger.send('PATCH', path, { name: 'Tuz' }),
    ];
    expect(replies.map((reply) => reply.status)).toEqual([404, 404, 404]);
    expect((await stranger.get(ITEMS)).total).toBe(0);
  });
});

test('an item has other units, each once and with a positive factor', async () => {
  const client = await platform.register();
  const item = await client.addItem('Gazoz', { otherUnits: [{ unit: 'CT', factor: '12.00' }] });
  const change = async (body) => (await client.send('PATCH', `/api/products/items/${item.id}`, body)).body;
  expect((await change({ name: 'Sade Gazoz' })).otherUnits).toEqual([{ unit: 'CT', factor: '12' }]);
  expect((await change({ unit: 'CT' })).errors[0].path).toBe('otherUnits.0.unit');
  expect((await change({ otherUnits: [{ unit: 'PA', factor: '0' }] })).errors[0].path).toBe(
    'otherUnits.0.factor',
  );
  expect((await change({ otherUnits: [] })).otherUnits).toEqual([]);
});
