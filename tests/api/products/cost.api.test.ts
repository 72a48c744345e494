import { eventually } from '../../support/eventually';
import { usePlatform } from '../../support/platform';
import { startTrading, totalCost } from './trading';

const platform = usePlatform();

describe('moving-average cost', () => {
  it('takes goods in at their net, after discounts and without KDV, and passes services over', async () => {
    const { owner, party, item, stock, moves } = await startTrading(platform);
    const freight = await owner.addItem('Nakliye', { kind: 'service' });
    const lines = [
      [item, '10', '100', { discountRates: ['10'] }],
      [freight, '1', '100'],
    ];
    const invoice = await owner.buy(party, '2025-12-01', lines, { discount: '100' });

    expect(await stock()).toEqual({ quantity: '10', value: '810.00', averageCost: '81.00' });
    const warehouse = await platform
      .collection('products', 'warehouses')
      .findOne({ companyId: owner.me.companyId });
    expect(await moves()).toMatchObject([
      {
        source: { type: 'purchase-invoice', id: invoice.id },
        partyName: 'Işık Gıda',
        warehouseId: warehouse._id,
      },
    ]);
    await owner.sell(party, '2025-12-02', [[freight, '5', '100']]);
    expect(await moves(freight)).toEqual([]);
  });

  it('gives the last unit whatever value is left', async () => {
    const { owner, party, item, sell, stock, costs } = await startTrading(platform);
    await owner.buy(party, '2025-12-01', [[item, '12', '8.333333']]);
    for (const quantity of ['5', '5', '2']) await sell('2025-12-02', quantity);

    expect((await costs()).map((event) => totalCost([event]))).toEqual(['41.67', '41.66', '16.67']);
    expect(await stock()).toMatchObject({ quantity: '0', value: '0.00' });
  });

  it('costs a product that is on several lines, and announces it once', async () => {
    const { owner, party, item, buy, moves, costs } = await startTrading(platform);
    await buy('2025-12-01', '10', '100');
    await owner.sell(party, '2025-12-02', [
      [item, '2', '150'],
      [item, '3', '140'],
    ]);
    expect((await moves()).map((move) => [move.quantity, move.after.quantity, move.after.value])).toEqual([
      ['10', '10', '1000.00'],
      ['-2', '8', '800.00'],
      ['-3', '5', '500.00'],
    ]);
    expect(await costs()).toMatchObject([
      { correction: false, lines: [{ productId: item.id, cost: '500.00' }] },
    ]);
  });

  it('corrects the cost of a later sale when a purchase is backdated', async () => {
    const { buy, sell, stock, costs, recount, balanceOf } = await startTrading(platform);
    await buy('2025-12-01', '10', '100');
    const { id, number } = await sell('2025-12-10', '6');
    await buy('2025-12-05', '10', '130');

    const source = { type: 'sale-invoice', id, number };
    expect(await costs()).toMatchObject([
      { date: '2025-12-10', source, correction: false, lines: [{ cost: '600.00' }] },
      { date: '2025-12-10', source, correction: true, lines: [{ cost: '90.00' }] },
    ]);
    expect(await stock()).toMatchObject({ quantity: '14', value: '1610.00' });
    expect(await recount('2025-12-09')).toMatchObject({ value: '2300.00', mismatched: [], negative: [] });
    await eventually(async () =>
      expect([await balanceOf('621'), await balanceOf('153')]).toEqual(['690.00', '1610.00']),
    );

    await buy('2025-12-06', '2', '115');
    expect(await costs()).toHaveLength(2);
  });

  it('keeps the order of entry within a day', async () => {
    const { buy, sell, costs } = await startTrading(platform);
    await buy('2025-12-01', '10', '100');
    await sell('2025-12-01', '6');
    await buy('2025-12-01', '10', '130');
    expect(totalCost(await costs())).toBe('600.00');
  });

  it('replays a history longer than one page', async () => {
    const { owner, party, item, buy, stock, costs, recount } = await startTrading(platform);
    await buy('2025-12-01', '1000', '10');
    for (const date of ['2025-12-10', '2025-12-11'])
      await owner.sell(party, date, Array(300).fill([item, '1', '50']));
    await buy('2025-12-05', '1000', '20');

    expect((await costs()).map((event) => totalCost([event]))).toEqual([
      '3000.00',
      '3000.00',
      '1500.00',
      '1500.00',
    ]);
    expect(await stock()).toMatchObject({ quantity: '1400', value: '21000.00' });
    expect(await recount()).toMatchObject({ mismatched: [], negative: [] });
  });
});

describe('stock figures', () => {
  it('total the whole filter, and only the caller’s company', async () => {
    const { owner, party, buy } = await startTrading(platform);
    await (await startTrading(platform)).buy('2025-12-01', '91', '100');
    await buy('2025-12-01', '7', '100');
    await owner.buy(party, '2025-12-01', [[await owner.addItem('Un'), '2', '25']]);
    await owner.addItem('Tuz');
    await owner.addItem('Nakliye', { kind: 'service' });

    const list = (query) => owner.get(`/api/products/items?${query}`);
    expect(await list('stock=in&sort=value&limit=1')).toMatchObject({
      items: [{ name: 'Un' }],
      total: 2,
      totals: { value: '750.00' },
    });
    expect(await list('stock=out')).toMatchObject({ items: [{ name: 'Tuz' }], totals: { value: '0.00' } });
    expect(await owner.get('/api/products/stock/summary')).toEqual({
      value: '750.00',
      inStock: 2,
      outOfStock: 1,
    });
  });

  it('fix the unit from the first move on', async () => {
    const { owner, item, buy } = await startTrading(platform);
    await buy('2025-12-01', '1', '1');
    const { body } = await owner.send('PATCH', `/api/products/items/${item.id}`, { unit: 'KGM' });
    expect(body).toMatchObject({ code: 'item/unit-fixed', errors: [{ path: 'unit' }] });
  });

  it('are recounted from the moves, which exposes damaged data', async () => {
    const { item, buy, sell, recount } = await startTrading(platform);
    await buy('2025-12-01', '10', '100');
    await sell('2025-12-02', '4');
    expect(await recount()).toMatchObject({ value: '600.00', mismatched: [], negative: [] });

    const moves = platform.collection('products', 'moves');
    await moves.updateOne({ itemId: item.id, date: '2025-12-01' }, { $set: { 'after.value': 1n } });
    expect(await recount()).toMatchObject({ mismatched: ['Rize Çayı'], negative: [] });
    await moves.deleteOne({ itemId: item.id, date: '2025-12-01' });
    expect(await recount()).toMatchObject({ value: '-400.00', negative: ['Rize Çayı'] });
  });
});
