import { FREIGHT_ACCOUNT, stockApi } from '@ta/contracts';
import { usePlatform } from '../../support/platform';
import { of } from '../accounting/documents';
import { openStoreroom, PRODUCTS } from './storeroom';

const platform = usePlatform();

let room, owner, tea, main, branch;
beforeEach(async () => {
  room = await openStoreroom(platform);
  ({ owner, tea, main, branch } = room);
});

const get = (path) => owner.get(PRODUCTS + path);

test('a warehouse is renamed, made the default, and archived only when empty', async () => {
  const act = ({ id }, action) => room.answerTo(`/warehouses/${id}/${action}`);
  expect(await room.answerTo('/warehouses', { name: 'ŞUBE DEPOSU' })).toMatchObject({
    code: 'warehouse/name-taken',
  });
  await owner.patch(`${PRODUCTS}/warehouses/${branch.id}`, { name: 'İzmir', version: 1 });
  const stale = await owner.send('PATCH', `${PRODUCTS}/warehouses/${branch.id}`, {
    name: 'Eski',
    version: 1,
  });
  expect(stale.body.code).toBe('record/changed');

  await room.buy('2025-03-01', '3', '10');
  expect((await act(main, 'archive')).code).toBe('warehouse/is-default');
  await act(branch, 'default');
  await room.buy('2025-03-01', '1', '20');
  expect((await get('/stock/warehouses')).items).toMatchObject([
    { name: 'İzmir', isDefault: true, productCount: 1, value: '12.50' },
    { name: 'Merkez Depo', isDefault: false, productCount: 1, value: '37.50' },
  ]);
  expect((await act(main, 'archive')).code).toBe('warehouse/not-empty');

  const transfer = await room.move('transfer', '2025-03-02', [[tea, '3']], { warehouseId: main.id });
  expect(await act(main, 'archive')).toMatchObject({ isArchived: true });
  expect((await get('/warehouses')).items).toMatchObject([{ name: 'İzmir' }]);
  expect((await act(main, 'default')).code).toBe('warehouse/archived');
  expect((await room.reverse(transfer)).code).toBe('warehouse/archived');
  await act(main, 'restore');
  expect(await room.reverse(transfer)).toMatchObject({ status: 'reversed' });
  expect((await get(`/warehouses/${main.id}/stock?q=cay`)).items).toMatchObject([
    { name: 'Çay', quantity: '3' },
  ]);
});

test('a transfer moves goods but no value, and no warehouse goes negative on any day', async () => {
  await room.buy('2025-03-01', '10', '33.333');
  const transfer = await room.move('transfer', '2025-03-10', [[tea, '7']]);
  expect(transfer).toMatchObject({
    number: 'TRF-2025-00001',
    toWarehouseName: 'Şube Deposu',
    value: '233.33',
  });
  expect(await room.levels()).toEqual(['3', '7']);
  expect(await room.stock()).toMatchObject({ quantity: '10', value: '333.33' });
  expect(await room.entriesOf(transfer)).toEqual({});

  await room.buy('2025-03-20', '5', '40');
  const { body } = await room.tryIssuing('sale-invoice', room.customer, '2025-03-05', [of(tea, '4', '90')]);
  expect(body.detail).toBe(
    'Çay için stok yetersiz: kullanılabilir 3 adet, istenen 4 adet. Fazlası, 10.03.2025 tarihinde stoğu eksiye düşürür. ' +
      'Merkez Depo dışındaki depolarda 7 adet var.',
  );
  const inBranch = { warehouseId: branch.id };
  expect((await room.tryMoving('waste', '2025-03-09', [[tea, '1']], inBranch)).errors).toMatchObject([
    { path: 'lines.0.quantity', message: expect.stringContaining('09.03.2025') },
  ]);
  expect(await room.move('waste', '2025-03-12', [[tea, '1']], inBranch)).toMatchObject({
    number: 'FIR-2025-00001',
  });
  expect((await room.reverse(transfer)).detail).toContain('12.03.2025');

  const { items } = await get(`/moves?warehouseId=${branch.id}&sort=date&to=2025-03-12`);
  expect(items).toMatchObject([
    {
      name: 'Çay',
      quantity: '7',
      warehouseName: 'Şube Deposu',
      source: { type: 'transfer', id: transfer.id },
    },
    { quantity: '-1', source: { type: 'waste' } },
  ]);
  expect((await get(`/stock-documents?warehouseId=${branch.id}&q=trf`)).items).toMatchObject([
    { value: '233.33' },
  ]);
  expect(await room.failedChecks()).toEqual([]);
});

test('a hold ties up goods in its own warehouse only, and racing documents cannot share the last unit', async () => {
  await room.move('opening', '2025-03-01', [[tea, '5', '10']]);
  await room.move('opening', '2025-03-01', [[tea, '5', '10']], { warehouseId: branch.id });
  await platform.contextOf('sales', owner).call(stockApi.holdGoods, {
    params: { attemptId: 'first' },
    body: { date: '2025-03-02', warehouseId: branch.id, lines: [{ productId: tea.id, quantity: '4' }] },
  });
  expect((await get(`/items/${tea.id}/levels`)).items).toMatchObject([
    { held: '0', available: '5' },
    { held: '4', available: '1' },
  ]);
  const waste = (warehouse, quantity) =>
    room.tryMoving('waste', '2025-03-02', [[tea, quantity]], { warehouseId: warehouse.id });
  expect((await waste(branch, '2')).code).toBe('stock/insufficient');

  const sale = room.tryIssuing('sale-invoice', room.customer, '2025-03-02', [of(tea, '5', '90')]);
  const answers = await Promise.all([sale.then(({ body }) => body), waste(main, '5'), waste(main, '5')]);
  expect(answers.filter((answer) => answer.code === 'stock/insufficient')).toHaveLength(2);
  expect(await room.levels()).toEqual(['0', '5']);
});

test('opening stock, waste and manual entries reach the ledger, follow a backdated cost and reverse', async () => {
  const flour = await owner.addItem('Un', { stockClass: 'raw' });
  const opening = await room.move('opening', '2025-03-01', [
    [tea, '10', '100'],
    [flour, '2.5', '8'],
  ]);
  expect(await room.entriesOf(opening)).toEqual({
    'stock-adjustment': ['153 1000.00 0.00', '150 20.00 0.00', '500 0.00 1020.00'],
  });
  const waste = await room.move('waste', '2025-03-10', [[tea, '2']]);
  await room.move('manual-out', '2025-03-11', [[tea, '1']]);
  await room.move('manual-in', '2025-03-12', [[tea, '3']]);
  expect(await room.balances()).toMatchObject({
    153: '1000.00',
    689: '200.00',
    659: '100.00',
    649: '-300.00',
  });

  await room.buy('2025-03-05', '10', '130');
  expect(await room.balances()).toMatchObject({
    153: '2300.00',
    689: '230.00',
    659: '115.00',
    649: '-345.00',
  });
  await room.buy('2025-03-15', '10', '10');
  expect(await room.reverse(waste, '2025-03-20')).toMatchObject({ status: 'reversed', value: '230.00' });
  expect((await room.reverse(waste)).code).toBe('stock-document/reversed');
  expect(await room.balances()).toMatchObject({ 153: '2630.00', 689: '0.00' });
  expect(await room.failedChecks()).toEqual([]);
});

test('a faulty stock document names its field, and takes no number', async () => {
  const stranger = await openStoreroom(platform);
  const day = '2025-03-01';
  for (const [path, ...document] of [
    ['reason', 'waste', day, [[tea, '1']], { reason: ' ' }],
    ['date', 'opening', '2099-01-01', [[tea, '1', '1']]],
    ['warehouseId', 'opening', day, [[tea, '1', '1']], { warehouseId: stranger.main.id }],
    ['toWarehouseId', 'transfer', day, [[tea, '1']], { toWarehouseId: main.id }],
    ['toWarehouseId', 'transfer', day, [[tea, '1']], { toWarehouseId: null }],
    ['toWarehouseId', 'waste', day, [[tea, '1']], { toWarehouseId: branch.id }],
    ['lines.0.productId', 'opening', day, [[room.freight, '1', '1']]],
    ['lines.0.productId', 'opening', day, [[stranger.tea, '1', '1']]],
    ['lines.0.unitCost', 'opening', day, [[tea, '1']]],
    ['lines.0.unitCost', 'manual-in', day, [[tea, '1']]],
    ['lines.0.unitCost', 'waste', day, [[tea, '1', '5']]],
    ['lines.0.quantity', 'opening', day, [[tea, '999999999', '9999999999']]],
    ['lines.0.quantity', 'waste', day, [[tea, '1']]],
  ]) {
    expect((await room.tryMoving(...document)).errors).toMatchObject([{ path }]);
  }
  await room.move('opening', day, [[tea, '1', '1']]);
  const waste = await room.move('waste', day, [[tea, '1']]);
  expect(waste.number).toBe('FIR-2025-00001');
  expect((await stranger.reverse(waste)).code).toBe('record/not-found');
});

test('a locked month keeps its costs: a late bill and a reversal fall in an open one', async () => {
  await room.buy('2025-11-05', '10', '100');
  await room.sell('2025-11-20', '4');
  const transfer = await room.move('transfer', '2025-11-21', [[tea, '1']]);
  platform.setClock('2025-12-10T09:00:00Z');
  await owner.post('/api/accounting/periods/2025-11/close');

  expect((await room.tryMoving('opening', '2025-11-12', [[tea, '1', '1']])).code).toBe('period/locked');
  expect((await room.answerTo('/counts', { asOf: '2025-11-30' })).code).toBe('period/locked');
  expect((await room.reverse(transfer, '2025-11-30')).code).toBe('period/locked');
  expect((await room.reverse(transfer)).reversal.date).toBe('2025-12-10');

  await owner.buy(room.supplier, '2025-11-12', [[tea, '10', '130']], { postingDate: '2025-12-10' });
  expect((await get(`/items/${tea.id}/moves?type=sale-invoice`)).items).toMatchObject([{ value: '-400.00' }]);
  expect(await room.balances('?to=2025-11-30')).toMatchObject({ 153: '600.00' });
  expect(await room.stock()).toMatchObject({ quantity: '16', value: '1900.00' });
  expect(await room.failedChecks()).toEqual([]);
});

test("freight onto a locked month's receipt falls on the carrier's day, on what is left and what was sold", async () => {
  const bill = await room.buy('2025-11-05', '10', '100');
  await room.sell('2025-11-20', '4');
  platform.setClock('2025-12-10T09:00:00Z');
  await owner.post('/api/accounting/periods/2025-11/close');

  const lines = [{ account: FREIGHT_ACCOUNT, description: 'Nakliye', quantity: '1', unitPrice: '200' }];
  const { body: freight } = await room.tryIssuing('purchase-invoice', room.supplier, '2025-12-08', lines, {
    freightFor: [bill.id],
  });
  expect(await room.balances()).toMatchObject({ 153: '720.00', 381: '0.00', 621: '480.00' });
  expect(await room.balances('?to=2025-11-30')).toMatchObject({ 153: '600.00', 621: '400.00' });
  expect(await room.failedChecks()).toEqual([]);

  await owner.post(`/api/sales/documents/${freight.id}/cancel`, { reason: 'Yanlış girildi' });
  expect(await room.balances()).toMatchObject({ 153: '600.00', 381: '0.00', 621: '400.00' });
  expect(await room.failedChecks()).toEqual([]);
});

describe('a count', () => {
  beforeEach(() => platform.setClock('2025-03-10T09:00:00Z'));
  const linesOf = async ({ id }, query = '') => (await get(`/counts/${id}/lines${query}`)).items;
  const post = ({ id }, body = {}) => room.answerTo(`/counts/${id}/post`, body);

  test('compares each line with the books of the moment it was counted, while trade goes on', async () => {
    const flour = await owner.addItem('Un', { barcode: '8690000000017' });
    await owner.addItem('Tuz', { code: '007', purchasePrice: '4' });
    const sugar = await owner.addItem('Şeker');
    await room.move('opening', '2025-03-01', [
      [tea, '10', '100'],
      [flour, '5', '20'],
      [sugar, '8', '30'],
    ]);
    const count = await owner.post(`${PRODUCTS}/counts`, {});
    expect(count).toMatchObject({ number: 'SAY-2025-00001', lineCount: 3, countedCount: 0 });
    expect((await owner.get(`${PRODUCTS}/counts?q=SAY-2025-00001`)).total).toBe(1);
    expect((await owner.get(`${PRODUCTS}/counts?q=SAY-2025-00002`)).total).toBe(0);
    expect((await room.answerTo('/counts', {})).code).toBe('count/already-open');
    expect((await post(count)).code).toBe('count/empty');

    expect(await room.enter(count, tea, '7')).toMatchObject({
      book: '10',
      difference: '-3',
      value: '-300.00',
    });
    // Left the shelf before the count, though it is entered after.
    await room.sell('2025-03-09', '1');
    await room.sell('2025-03-10', '4');
    await room.sell('2025-03-10', '2', flour);
    const scan = (barcode, quantity?) => room.answerTo(`/counts/${count.id}/scans`, { barcode, quantity });
    await Promise.all([scan('8690000000017'), scan('8690000000017', '2')]);
    await scan('007', '6');
    expect((await scan('7')).errors).toMatchObject([{ path: 'barcode' }]);

    expect(await linesOf(count)).toMatchObject([
      { name: 'Çay', book: '9', counted: '7', difference: '-2' },
      { name: 'Şeker', book: '8', counted: null, difference: null },
      { name: 'Tuz', book: '0', counted: '6', value: '24.00' },
      { name: 'Un', book: '3', counted: '3', difference: '0' },
    ]);
    const totals = { lineCount: 4, countedCount: 3, differingCount: 2, shortage: '200.00', surplus: '24.00' };
    expect(await get(`/counts/${count.id}`)).toMatchObject(totals);
    expect(await post(count)).toMatchObject({ status: 'posted', ...totals });
    expect((await post(count)).code).toBe('count/closed');

    expect([await room.levels(), await room.levels(sugar)]).toEqual([
      ['3', '0'],
      ['8', '0'],
    ]);
    expect(await linesOf(count, '?show=differing')).toMatchObject([{ book: '9' }, { book: '0' }]);
    expect(await room.balances()).toMatchObject({ 197: '200.00', 397: '-24.00' });
    expect(await room.failedChecks()).toEqual([]);
  });

  test('of an earlier day takes in a forgotten document of that very day', async () => {
    await room.move('opening', '2025-03-01', [[tea, '10', '100']]);
    const count = await owner.post(`${PRODUCTS}/counts`, { asOf: '2025-03-05' });
    expect(await room.enter(count, tea, '7')).toMatchObject({ difference: '-3' });
    await room.sell('2025-03-05', '3');
    expect(await post(count)).toMatchObject({ differingCount: 0 });
    expect(await room.levels()).toEqual(['7', '0']);
  });

  test('of an earlier day posts on that day, unless later moves needed the missing goods', async () => {
    const sugar = await owner.addItem('Şeker');
    await room.move('opening', '2025-03-01', [
      [tea, '10', '100'],
      [sugar, '8', '30'],
    ]);
    await room.sell('2025-03-07', '6');
    const count = await owner.post(`${PRODUCTS}/counts`, { asOf: '2025-03-05' });
    expect(await room.enter(count, tea, '5')).toMatchObject({ book: '10' });
    expect(await post(count)).toMatchObject({
      code: 'stock/insufficient',
      detail: expect.stringContaining('07.03.2025'),
    });

    await room.enter(count, tea, '12');
    expect(await post(count, { zeroUncounted: true })).toMatchObject({
      date: '2025-03-05',
      surplus: '200.00',
      shortage: '240.00',
    });
    expect([await room.stock(), await room.stock(sugar)]).toMatchObject([
      { quantity: '6' },
      { value: '0.00' },
    ]);
    expect((await room.answerTo('/counts', { asOf: '2025-03-04' })).code).toBe('count/superseded');

    const abandoned = await owner.post(`${PRODUCTS}/counts`, { prefill: false });
    await room.enter(abandoned, tea, '0');
    expect(await room.answerTo(`/counts/${abandoned.id}/cancel`)).toMatchObject({ status: 'cancelled' });
    expect(await room.levels()).toEqual(['6', '0']);
    expect(await room.failedChecks('?date=2025-03-05')).toEqual([]);
  });
});
