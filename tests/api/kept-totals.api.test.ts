import { addDays, daysBetween, divideHalfUp, money, sum } from '@ta/domain';
import fc from 'fast-check';
import { usePlatform } from '../support/platform';

const platform = usePlatform();
const FIRST_DAY = '2025-01-20';
const DAYS = 80;
const dayOf = (number) => addDays(FIRST_DAY, number);

let owner;
/** Each product's name and stock value at the end of each day, from the stock's own valuation. */
const valuations = new Map();
const sales = [];

/** Eighty days over four months. The coffee is new half-way, and one invoice in three is partly paid. */
beforeAll(async () => {
  owner = await platform.register();
  const [supplier, tea, coffee, ...customers] = await Promise.all([
    owner.addParty('Rize Toptan', ['supplier']),
    owner.addItem('Çay'),
    owner.addItem('Kahve'),
    owner.addParty('Işık Market'),
    owner.addParty('Ege Bakkal'),
  ]);
  for (let day = 0; day < DAYS; day += 4) {
    const [date, item, party] = [
      dayOf(day),
      day >= 40 && day % 8 ? coffee : tea,
      customers[((day % 12) / 4) & 1],
    ];
    await owner.buy(supplier, date, [[item, '5', `${100 + day}.37`]], { dueDate: dayOf(day + 45) });
    const sold = await owner.sell(party, dayOf(day + 1), [[item, '3', `${200 + day}.11`]], {
      dueDate: dayOf(day + 21),
    });
    sales.push({ name: party.name, date: sold.date, net: money.parse(sold.totals.net) });
    const payment = {
      direction: 'in',
      partyId: party.id,
      amount: '900',
      method: 'cash',
      date: dayOf(day + 2),
    };
    if (day % 12 === 0) await owner.post('/api/accounting/payments', payment);
  }
  for (let day = 0; day < DAYS; day++)
    valuations.set(dayOf(day), (await owner.get(`/api/products/reports/valuation?date=${dayOf(day)}`)).items);
}, 60_000);

const periods = fc
  .tuple(fc.nat(DAYS - 1), fc.nat(DAYS - 1))
  .map((ends) => ({ from: dayOf(Math.min(...ends)), to: dayOf(Math.max(...ends)) }));

test('any period of the reports equals its days added up one by one', async () => {
  await fc.assert(
    fc.asyncProperty(periods, async ({ from, to }) => {
      const read = async (path) => (await owner.get(`/api/bi/reports/${path}from=${from}&to=${to}`)).items;
      const within = (date) => date >= from && date <= to;

      const sold = sales.filter(({ date }) => within(date));
      const rows = (await read('sales/rows?by=customer&')).filter(({ net }) => net !== '0.00');
      expect(new Map(rows.map(({ name, net }) => [name, money.parse(net)]))).toEqual(
        new Map(
          [...Map.groupBy(sold, ({ name }) => name)].map(([name, own]) => [
            name,
            sum(own.map(({ net }) => net)),
          ]),
        ),
      );

      const valueOn = (date, name) =>
        money.parse(valuations.get(date).find((row) => row.name === name)?.value ?? '0');
      const held = await read('inventory/rows?');
      expect(held.length).toBe(to < dayOf(44) ? 1 : 2);
      for (const { name, value, usedValue, turnover } of held) {
        const valueDays = sum([...valuations.keys()].filter(within).map((date) => valueOn(date, name)));
        const used = money.parse(usedValue) * BigInt(daysBetween(from, to) + 1);
        expect([money.parse(value), turnover]).toEqual([
          valueOn(to, name),
          used === 0n ? null : money.format(divideHalfUp(used * 100n, valueDays)),
        ]);
      }
    }),
    { numRuns: 40 },
  );
});

test("a new product's pace counts from its first day", async () => {
  // 15 came and 9 went in the 19 days from 5 March, so the 6 that are left last 12 days.
  const { items } = await owner.get('/api/bi/reports/inventory/rows?from=2025-02-01&to=2025-03-23&q=kahve');
  expect(items).toMatchObject([{ quantity: '6', usedQuantity: '9', coverDays: 12 }]);
});

test.each([30, 75, 78, 90, 130])('the summary owes what the ageing does, on day %d', async (day) => {
  platform.setClock(`${dayOf(day)}T09:00:00Z`);
  const summary = await owner.get('/api/accounting/summary');
  for (const side of ['receivable', 'payable']) {
    const { total, overdue } = await owner.get(`/api/accounting/ageing?side=${side}`);
    expect(total).not.toBe('0.00');
    expect(summary[`${side}s`]).toEqual({ total, overdue });
  }
});

test('data of schema version 1 gives the same figures once it is migrated', async () => {
  platform.setClock(`${dayOf(90)}T09:00:00Z`);
  const paths = [
    'accounting/summary',
    'accounting/cash-forecast',
    'bi/reports/inventory',
    'bi/reports/inventory/rows',
  ];
  const readAll = () => Promise.all(paths.map((path) => owner.get(`/api/${path}`)));
  const expected = await readAll();

  const { companyId } = owner.me;
  const remove = (name, field) =>
    platform.collection('bi', name).updateMany({ companyId }, { $unset: { [field]: 1 } });
  await platform.collection('accounting', 'dueTotals').drop();
  await remove('reportFacts', 'lateValue');
  await remove('reportProductTotals', 'lateValue');
  await remove('reportSellerTotals', 'stockValue');
  for (const [index, answer] of (await readAll()).entries()) expect(answer).not.toEqual(expected[index]);

  for (const service of ['accounting', 'bi']) {
    await platform.collection(service, 'meta').updateOne({ _id: 'schema' }, { $set: { version: 1 } });
    await platform.whileDown(service, async () => {});
  }
  expect(await readAll()).toEqual(expected);
  expect((await owner.get('/api/accounting/reconciliation')).ok).toBe(true);
}, 60_000);
