import { usePlatform } from '../../support/platform';
import { DOCUMENTS, paperwork } from './paperwork';
import { balanceOf, DAY, failedChecks, openShop } from './shop';

const platform = usePlatform();
const WAREHOUSES = '/api/products/warehouses';

async function openTrade() {
  const shop = await openShop(platform);
  const { owner, customer, supplier, goods } = shop;
  return {
    ...shop,
    selling: paperwork(owner, customer),
    buying: paperwork(owner, supplier, 'purchase'),
    async stockOf(item = goods) {
      expect(await failedChecks(owner)).toEqual([]);
      const { quantity, value } = (await owner.get(`/api/products/items/${item.id}`)).stock;
      return [quantity, value];
    },
    levels: async () =>
      (await owner.get(`/api/products/items/${goods.id}/levels`)).items.map(({ quantity }) => quantity),
    async accounts(...codes) {
      const { rows } = await owner.get('/api/accounting/trial-balance?from=2026-01-01&to=2099-12-31');
      return codes.map((code) => rows.find((row) => row.code === code)?.balance ?? '0.00');
    },
  };
}

describe('a sales return', () => {
  it('credits the selling price, and brings the goods to any warehouse at their original cost', async () => {
    const { owner, selling, customer, supplier, goods, stockOf, levels } = await openTrade();
    await owner.buy(supplier, '2026-03-01', [[goods, '10', '50']]);
    const invoice = await owner.sell(customer, '2026-03-02', [[goods, '4', '90']]);
    await owner.buy(supplier, '2026-03-03', [[goods, '6', '80']]);
    const branch = await owner.post(WAREHOUSES, { name: 'Şube' });

    expect(await selling.take(invoice, 'return', ['2'], { warehouseId: branch.id })).toMatchObject({
      warehouse: { name: 'Şube' },
      totals: { net: '180.00', vat: '36.00', payable: '216.00' },
    });
    expect(await stockOf()).toEqual(['14', '880.00']);
    expect(await levels()).toEqual(['12', '2']);
    expect((await selling.refusalOf(selling.bodyFrom(invoice, 'return', ['3']))).detail).toContain(
      'iade edilebilecek miktar 2 adet, istenen 3 adet',
    );
  });

  it('with no invoice asks for a cost when none is known, and can be cancelled', async () => {
    const { owner, selling, customer, goods, stockOf, accounts } = await openTrade();
    expect((await selling.refusalOf(selling.bodyOf('return', [[goods, '2', '90']]))).errors).toEqual([
      {
        path: 'lines.0.unitCost',
        message: 'Zeytinyağı 5 L için bilinen bir maliyet yok; birim maliyetini girin',
      },
    ]);
    await selling.issue('return', [[goods, '2', '90', { unitCost: '55.5' }]]);
    expect(await stockOf()).toEqual(['2', '111.00']);

    const second = await selling.issue('return', [[goods, '1', '90']]);
    expect(await stockOf()).toEqual(['3', '166.50']);
    await selling.cancel(second);
    expect(await stockOf()).toEqual(['2', '111.00']);
    expect([await balanceOf(owner, customer), ...(await accounts('610', '621'))]).toEqual([
      '-216.00',
      '180.00',
      '-111.00',
    ]);
    const sale = selling.bodyOf('invoice', [[goods, '1', '90', { unitCost: '1' }]]);
    expect((await selling.refusalOf(sale)).errors[0].path).toBe('lines.0.unitCost');
  });
});

it('goods leave the chosen warehouse only, and come back to it', async () => {
  const { owner, selling, buying, goods, stockOf, levels } = await openTrade();
  const { id: warehouseId } = await owner.post(WAREHOUSES, { name: 'Şube' });
  const bill = await buying.issue('invoice', [[goods, '5', '10']], { warehouseId });
  const sale = (extra?) => selling.bodyOf('delivery', [[goods, '3', '20']], extra);
  expect((await selling.refusalOf(sale())).code).toBe('stock/insufficient');

  const stranger = await openTrade();
  const foreign = await stranger.owner.post(WAREHOUSES, { name: 'Başkasının' });
  expect((await selling.refusalOf(sale({ warehouseId: foreign.id }))).errors[0].path).toBe('warehouseId');

  const note = await owner.post(DOCUMENTS, sale({ warehouseId }));
  const invoice = await selling.convert(note, 'invoice');
  expect(invoice.warehouse).toBeNull();
  const back = await selling.take(invoice, 'return', ['1']);
  await buying.take(bill, 'return', ['2']);
  await stockOf();
  expect(await levels()).toEqual(['0', '1']);

  await selling.cancel(back);
  await selling.cancel(invoice);
  expect(await stockOf()).toEqual(['0', '0.00']);
  await owner.post(`${WAREHOUSES}/${warehouseId}/archive`);
  expect((await selling.refusalOf(sale({ warehouseId }))).detail).toContain('Şube arşivlenmiş');
  expect((await selling.act(note, 'cancel', { reason: 'Hata' })).body.detail).toContain(
    'arşivden çıkarılmalıdır',
  );
});

it('an archived product starts no new trade, but its order can still be invoiced', async () => {
  const { owner, selling, service } = await openTrade();
  const order = await selling.issue('order', [[service, '1', '100']]);
  await owner.post(`/api/products/items/${service.id}/archive`);
  const { content } = await owner.get(`${DOCUMENTS}/${order.id}/copy`);
  expect((await selling.refusalOf({ ...content, issue: true })).errors[0].path).toBe('lines.0.productId');
  expect((await selling.convert(order, 'invoice')).status).toBe('issued');
});

describe('freight', () => {
  const freight = (unitPrice, extra?) => ({
    account: '381',
    description: 'Nakliye',
    quantity: '1',
    unitPrice,
    ...extra,
  });
  const sharesOf = (document) => document.freight.shares.map(({ amount }) => amount);

  it("on a bill goes into its goods' cost to the kuruş, and is not sent back with them", async () => {
    const { owner, buying, goods, service, stockOf, accounts } = await openTrade();
    const tea = await owner.addItem('Çay');
    const body = buying.bodyOf(
      'invoice',
      [
        [goods, '10', '100'],
        [tea, '10', '50'],
        [service, '1', '70'],
      ],
      { issue: false },
    );
    body.lines.push(freight('100'));
    const bill = await owner.post(`${DOCUMENTS}/${(await owner.post(DOCUMENTS, body)).id}/issue`);
    expect(sharesOf(bill)).toEqual(['66.67', '33.33']);
    expect([await stockOf(), await stockOf(tea)]).toEqual([
      ['10', '1066.67'],
      ['10', '533.33'],
    ]);
    expect(await accounts('153', '381', '770')).toEqual(['1600.00', '0.00', '70.00']);

    expect((await buying.prepare(bill, 'return')).content.lines).toHaveLength(3);
    expect((await buying.refusalOf(buying.bodyFrom(bill, 'return', [null, null, null, '1']))).status).toBe(
      409,
    );
    await buying.cancel(bill);
    expect(await stockOf()).toEqual(['0', '0.00']);
    expect(await accounts('153', '381', '621', '320')).toEqual(['0.00', '0.00', '0.00', '0.00']);
  });

  it('from a carrier is spread over several purchases, reaches goods already sold, and is taken back whole', async () => {
    const { owner, buying, selling, goods, service, stockOf, accounts } = await openTrade();
    const tea = await owner.addItem('Çay');
    const receipt = await buying.issue('delivery', [[goods, '10', '100']]);
    const bill = await buying.convert(receipt, 'invoice');
    const teaReceipt = await buying.issue('delivery', [[tea, '30', '5']]);
    const sale = await selling.issue('invoice', [[goods, '4', '150']], { date: '2026-03-11' });
    const carrier = paperwork(owner, await owner.addParty('Hızlı Nakliyat', ['supplier']), 'purchase');
    const charge = (purchases, extra?) =>
      carrier.bodyOf('invoice', [], {
        date: '2026-03-15',
        lines: [freight('400', { withholdingCode: '624' })],
        freightFor: purchases.map(({ id }) => id),
        freightBasis: 'quantity',
        ...extra,
      });

    for (const [body, words] of [
      [charge([]), 'irsaliyesini seçin'],
      [charge([sale]), 'nakliye payı alamaz'],
      [charge([{ id: goods.id }]), 'bulunamadı'],
      [charge([bill, receipt]), 'aynı ürünleri'],
      [charge([await buying.issue('invoice', [[service, '1', '1']])]), 'stoklu ürün yok'],
      [charge([bill], { date: '2026-03-09' }), 'kayıt tarihi bundan önce olamaz'],
    ])
      expect((await carrier.refusalOf(body)).detail).toContain(words);

    const invoice = await owner.post(DOCUMENTS, charge([bill, teaReceipt]));
    expect(sharesOf(invoice)).toEqual(['100.00', '300.00']);
    expect([await stockOf(), await stockOf(tea)]).toEqual([
      ['6', '660.00'],
      ['30', '450.00'],
    ]);
    expect(await accounts('621', '381')).toEqual(['440.00', '-150.00']);
    expect((await owner.get(`/api/accounting/reconciliation?date=${DAY}`)).ok).toBe(true);

    expect((await buying.read(teaReceipt)).actions).not.toContain('cancel');
    expect((await buying.act(bill, 'cancel', { reason: 'Hata' })).body.detail).toContain(invoice.number);
    await carrier.cancel(invoice, '2026-03-16');
    expect([await stockOf(), await stockOf(tea)]).toEqual([
      ['6', '600.00'],
      ['30', '150.00'],
    ]);
    expect(await accounts('621', '381')).toEqual(['400.00', '-150.00']);
  });
});
