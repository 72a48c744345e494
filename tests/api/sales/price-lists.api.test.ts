import { eventually } from '../../support/eventually';
import { usePlatform } from '../../support/platform';

const platform = usePlatform();
const LISTS = '/api/sales/price-lists';
const pricesOf = async (client, path) =>
  (await client.get(`${path}/prices`)).items.map(({ name, unitPrice }) => `${name} ${unitPrice}`);

async function dealerList() {
  const owner = await platform.register();
  const tea = await owner.addItem('Çay', { salePrice: '235' });
  const oil = await owner.addItem('Zeytinyağı', { salePrice: '99.90' });
  const freight = await owner.addItem('Nakliye', { kind: 'service' });
  const list = await owner.post(LISTS, { name: 'Bayi', copyFrom: 'catalogue' });
  return { owner, tea, oil, freight, list, path: `${LISTS}/${list.id}` };
}

describe('a price list', () => {
  it("prices a party's products, and the catalogue prices the rest", async () => {
    const { owner, tea, oil, freight, list, path } = await dealerList();
    const saved = await owner.patch(`${path}/prices`, {
      prices: [
        { productId: tea.id, unitPrice: '210.5' },
        { productId: oil.id, unitPrice: null },
      ],
    });
    expect(saved.priceCount).toBe(1);
    const party = await owner.addParty('Ege Market');
    const ask = () =>
      owner.get(`/api/sales/parties/${party.id}/prices?ids=${tea.id},yok,${oil.id},${freight.id}`);
    expect((await ask()).items[0]).toMatchObject({ unitPrice: '235.00', source: 'catalogue' });

    await owner.patch(`/api/customers/parties/${party.id}`, { priceListId: list.id });
    expect(await ask()).toEqual({
      priceList: { id: list.id, name: 'Bayi' },
      items: [
        { productId: tea.id, unitPrice: '210.50', source: 'list' },
        { productId: oil.id, unitPrice: '99.90', source: 'catalogue' },
        { productId: freight.id, unitPrice: null, source: 'catalogue' },
      ],
    });
  });

  it('keeps its price, and takes the new name, when the catalogue changes', async () => {
    const { owner, tea, path } = await dealerList();
    await owner.patch(`/api/products/items/${tea.id}`, { name: 'Ihlamur', salePrice: '300' });
    await eventually(async () =>
      expect((await owner.get(`${path}/prices?q=ihlamur`)).items).toMatchObject([
        { unitPrice: '235.00', cataloguePrice: '300.00' },
      ]),
    );
  });

  it('takes all of a change or none', async () => {
    const { owner, tea, path } = await dealerList();
    for (const productId of ['yok', tea.id]) {
      const { body } = await owner.send('PATCH', `${path}/prices`, {
        prices: [
          { productId: tea.id, unitPrice: '1' },
          { productId, unitPrice: '2' },
        ],
      });
      expect(body.errors[0].path).toBe('prices.1.productId');
    }
    expect(await pricesOf(owner, path)).toEqual(['Çay 235.00', 'Zeytinyağı 99.90']);
  });

  it('is copied under a name of its own, and deleted only when no party has it', async () => {
    const { owner, list, path } = await dealerList();
    expect((await owner.send('POST', LISTS, { name: 'BAYİ' })).body.code).toBe('price-list/name-taken');
    const copy = await owner.post(LISTS, { name: 'Otel', copyFrom: list.id });
    const party = await owner.addParty('Ege Market', ['customer'], { priceListId: list.id });
    expect((await owner.send('DELETE', path)).body.code).toBe('price-list/in-use');

    await owner.patch(`/api/customers/parties/${party.id}`, { priceListId: null });
    await owner.ok('DELETE', path);
    expect((await owner.get(LISTS)).items).toEqual([copy]);
    expect(await pricesOf(owner, `${LISTS}/${copy.id}`)).toEqual(['Çay 235.00', 'Zeytinyağı 99.90']);
  });

  it("is out of another company's reach, and changes only with the edit permission", async () => {
    const { owner, tea, list, path } = await dealerList();
    const other = await platform.register();
    const party = await owner.addParty('Gizli');
    const writes = [
      ['PUT', path, { name: 'X' }],
      ['DELETE', path],
      ['PATCH', `${path}/prices`, { prices: [{ productId: tea.id, unitPrice: '1' }] }],
      ['POST', `${path}/rise`, { percent: '5', version: 1 }],
    ];
    const reads = [
      path,
      `${path}/prices`,
      `${path}/rise?percent=5`,
      `/api/sales/parties/${party.id}/prices?ids=${tea.id}`,
    ];
    for (const request of [...writes, ...reads.map((read) => ['GET', read])])
      expect((await other.send(request[0], request[1], request[2])).status).toBe(404);
    await expect(other.addParty('X', ['customer'], { priceListId: list.id })).rejects.toThrow(
      'Fiyat listesi bulunamadı',
    );
    await expect(other.post(LISTS, { name: 'X', copyFrom: list.id })).rejects.toThrow('bulunamadı');

    await platform.setPermissions(owner, ['sales:view', 'sales:create']);
    for (const [method, target, body] of writes)
      expect((await owner.send(method, target, body)).status).toBe(403);
  });
});

describe('a bulk rise', () => {
  it('does what its preview showed, once however often it is sent, and is audited', async () => {
    const { owner, path } = await dealerList();
    const preview = await owner.get(`${path}/rise?percent=8&step=0.50&rounding=up`);
    expect(preview).toMatchObject({
      changed: 2,
      items: [
        { before: '235.00', after: '254.00' },
        { before: '99.90', after: '108.00' },
      ],
    });
    expect(await pricesOf(owner, path)).toEqual(['Çay 235.00', 'Zeytinyağı 99.90']);

    const send = (key) =>
      owner.send(
        'POST',
        `${path}/rise`,
        { percent: '8', step: '0.50', rounding: 'up', version: preview.version },
        { 'idempotency-key': key },
      );
    expect((await Promise.all([send('a'), send('a')])).map(({ status }) => status)).toEqual([200, 200]);
    expect((await send('b')).body.code).toBe('record/changed');
    expect(await pricesOf(owner, path)).toEqual(['Çay 254.00', 'Zeytinyağı 108.00']);

    const audits = await platform
      .collection('sales', 'outbox')
      .find({ companyId: owner.me.companyId, 'event.data.action': 'price-list.risen' })
      .toArray();
    expect(audits).toMatchObject([
      {
        event: {
          data: { summary: 'Bayi listesinde 2 ürüne %8 zam yapıldı (₺0,50 adımla yukarı yuvarlandı)' },
        },
      },
    ]);
  });

  it('can be a cut, for only the products that a search finds', async () => {
    const { owner, path } = await dealerList();
    const saved = await owner.post(`${path}/rise`, { percent: '10', direction: 'cut', q: 'cay', version: 1 });
    expect(saved.lastRise.percent).toBe('-10');
    expect(await pricesOf(owner, path)).toEqual(['Çay 211.50', 'Zeytinyağı 99.90']);
  });

  it('is refused when a price changed after the preview, or when it would change nothing', async () => {
    const { owner, tea, path } = await dealerList();
    await owner.patch(`${path}/prices`, { prices: [{ productId: tea.id, unitPrice: '1' }] });
    expect((await owner.send('POST', `${path}/rise`, { percent: '5', version: 1 })).body.code).toBe(
      'record/changed',
    );
    expect((await owner.send('POST', `${path}/rise`, { percent: '5', q: 'yok', version: 2 })).body.code).toBe(
      'price-list/no-change',
    );
  });
});
