import { randomUUID } from 'node:crypto';
import { defineModel, field, listPage } from '@ta/service-kit';
import { contextIn, useToyServices } from '../support/toy-services';

const Rows = defineModel('rows', {
  text: field.text(),
  count: field.integer(),
  amount: field.scaled(),
  at: field.moment(),
  totals: field.object({ net: field.scaled() }),
});

const services = useToyServices();
let service;
beforeAll(async () => {
  service = await services.start({ name: 'sales', controllers: [], models: [Rows] });
});

const row = (fields = {}) => ({
  _id: randomUUID(),
  text: 'a',
  count: 1,
  amount: 100n,
  at: new Date(0),
  totals: { net: 1n },
  ...fields,
});

async function companyWith(...rows) {
  const ctx = contextIn(service);
  await ctx.write((tx) => tx.db(Rows).insert(...rows));
  return ctx;
}

test('every kind of read in a snapshot sees its first moment, side by side too', async () => {
  const first = row();
  const ctx = await companyWith(first);
  const seen = await ctx.snapshot(async (reader) => {
    const later = row();
    await ctx.write((tx) => tx.db(Rows).insert(later));
    const rows = reader.db(Rows);
    return Promise.all([
      rows.count(),
      rows.find().then(({ length }) => length),
      rows.few().then(({ length }) => length),
      rows.mapByIds([first._id, later._id]).then(({ size }) => size),
      Array.fromAsync(rows.each()).then(({ length }) => length),
      rows.sum({}, { count: 'count' }).then(({ count }) => Number(count)),
    ]);
  });
  expect(seen).toEqual([1, 1, 1, 1, 1, 1]);
  expect(await ctx.snapshot((reader) => reader.db(Rows).count())).toBe(2);
});

describe('tenancy', () => {
  let ours, theirs, ourRow, theirRow;
  beforeEach(async () => {
    [ourRow, theirRow] = [row(), row({ amount: 7n })];
    [ours, theirs] = [await companyWith(ourRow), await companyWith(theirRow)];
  });

  test("no read sees another company's record, even when it asks for that company", async () => {
    const rows = ours.db(Rows);
    for (const filter of [
      {},
      { companyId: theirs.companyId },
      { $or: [{ _id: theirRow._id }, { text: 'a' }] },
    ]) {
      expect((await rows.find(filter)).map(({ _id }) => _id)).toEqual([ourRow._id]);
      expect(await rows.count(filter)).toBe(1);
    }
    expect(await rows.findById(theirRow._id)).toBeNull();
    expect((await rows.mapByIds([theirRow._id])).size).toBe(0);
    await expect(rows.get(theirRow._id, 'Satır')).rejects.toMatchObject({ status: 404 });
    expect(await ours.snapshot((reader) => reader.db(Rows).count())).toBe(1);
  });

  test('an aggregation covers one company, and cannot reach into a collection', async () => {
    const rows = ours.db(Rows);
    expect(await rows.sum({}, { amount: 'amount' })).toEqual({ amount: 100n });
    expect(await rows.aggregate([{ $group: { _id: '$companyId' } }])).toEqual([{ _id: ours.companyId }]);
    expect(await rows.aggregate([{ $match: { companyId: theirs.companyId } }])).toEqual([]);
    for (const stage of [
      { $unionWith: 'rows' },
      { $lookup: { from: 'rows', pipeline: [], as: 'all' } },
      { $facet: { hidden: [{ $unionWith: 'rows' }] } },
      { $out: 'rows' },
    ]) {
      await expect(rows.aggregate([stage])).rejects.toThrow('another collection');
    }
  });

  test("no write touches another company's record", async () => {
    const change = { $set: { text: 'changed' } };
    await ours.write(async (tx) => {
      expect(await tx.db(Rows).update({}, change)).toBe(1);
      await tx.db(Rows).updateEach([{ filter: { _id: theirRow._id }, update: change }]);
      expect(await tx.db(Rows).delete({})).toBe(1);
      await tx.db(Rows).insert(row({ companyId: theirs.companyId }));
    });
    await expect(ours.write((tx) => tx.db(Rows).save({ ...theirRow, text: 'changed' }))).rejects.toThrow(
      'duplicate key',
    );
    expect(await theirs.db(Rows).find()).toEqual([{ ...theirRow, companyId: theirs.companyId }]);
  });
});

describe('paging', () => {
  const sorts = { text: 'text', count: 'count', amount: 'amount', at: 'at', net: 'totals.net', id: '_id' };
  // Five values over 17 rows, so that ties straddle pages. The large amounts are one apart, which a float would miss.
  const amounts = [-(2n ** 63n), -1n, 0n, 2n ** 63n - 2n, 2n ** 63n - 1n];
  const rows = Array.from({ length: 17 }, (_, index) => {
    const rank = (index * 3) % 5;
    return row({
      _id: `row-${String(index).padStart(2, '0')}`,
      text: ['', '$gt', 'a', 'z', 'ğ'][rank],
      count: rank - 2,
      amount: amounts[rank],
      at: new Date(Date.UTC(2026, 0, 1) + rank),
      totals: { net: BigInt(rank - 1) },
    });
  });
  let ctx;
  beforeAll(async () => (ctx = await companyWith(...rows)));

  const page = (query, filter = {}) =>
    listPage(ctx.db(Rows), { query: { limit: 3, ...query }, filter, sorts }, ({ _id }) => _id);

  async function walk(sort, filter = {}) {
    const ids = [];
    let cursor;
    do {
      const { items, next } = await page({ sort, cursor }, filter);
      ids.push(...items);
      cursor = next;
    } while (cursor);
    return ids;
  }

  test.each(Object.keys(sorts))('by %s gives every record once, in order, both ways', async (key) => {
    const ordered = key === 'id' ? rows : rows.toSorted((a, b) => a.count - b.count);
    const ids = ordered.map(({ _id }) => _id);
    expect(await walk(key)).toEqual(ids);
    expect(await walk(`-${key}`)).toEqual(ids.toReversed());
  });

  test('keeps the filter on every page, and counts all that it matches', async () => {
    const filter = { $or: [{ count: -2 }, { count: 2 }] };
    const matching = rows.filter(({ count }) => Math.abs(count) === 2);
    expect((await walk('count', filter)).sort()).toEqual(matching.map(({ _id }) => _id));
    expect((await page({ sort: 'count' }, filter)).total).toBe(matching.length);
  });

  test.each([
    ['text', 'nonsense'],
    ['text', ['count', 1, 'row-01']],
    ['text', ['text', { $ne: null }, 'row-01']],
    ['count', ['count', 'many', 'row-01']],
    ['amount', ['amount', 'much', 'row-01']],
    ['amount', ['amount', { scaled: '9'.repeat(19) }, 'row-01']],
    ['at', ['at', 'soon', 'row-01']],
    ['net', ['net', 1.5, 'row-01']],
  ])('by %s refuses the made-up cursor %j', async (sort, parts) => {
    const cursor = Buffer.from(JSON.stringify(parts)).toString('base64url');
    await expect(page({ sort, cursor })).rejects.toMatchObject({ status: 400, errors: [{ path: 'cursor' }] });
  });
});
