import { abs, addDays, money, sumBy, toLira, unitPrice } from '@ta/domain';
import fc from 'fast-check';
import { NOT_YET } from './open-item.model';
import { settle, unsettle } from './settle';

let count = 0;

/** `own` is in `currency`, debit positive. */
function itemOf({ date = '2026-01-01', own, currency, rate }) {
  const amount = currency === 'TRY' ? own : toLira(own, rate);
  return {
    _id: String(count++),
    date,
    amount,
    side: amount < 0n ? 'credit' : 'debit',
    open: amount,
    currency,
    foreign: currency === 'TRY' ? null : { amount: own, open: own, rate },
    settlements: [],
    closedOn: NOT_YET,
  };
}

const dollars = (amount, rate) =>
  itemOf({ own: money.parse(amount), currency: 'USD', rate: unitPrice.parse(rate) });

const day = fc.integer({ min: 0, max: 20 }).map((days) => addDays('2026-01-01', days));
const document = fc.record({
  date: day,
  undoneOn: fc.option(day, { freq: 2 }),
  own: fc.bigInt(-500n, 500n).filter((amount) => amount !== 0n),
  currency: fc.constantFrom('TRY', 'USD', 'USD', 'EUR'),
  rate: fc.bigInt(500_000n, 60_000_000n),
});

function settleInTurn(documents) {
  const [items, differences] = [[], []];
  for (const { undoneOn, ...facts } of documents) {
    const item = itemOf(facts);
    for (const other of items) if (other.side !== item.side) differences.push(...settle(item, other));
    if (undoneOn) for (const other of items) differences.push(...unsettle(item, other, undoneOn));
    items.push(item);
  }
  return { items, differences };
}

test('on any day, in any order and currency and whatever was undone, the open items equal the documents and exchange differences so far', async () => {
  await fc.assert(
    fc.property(fc.array(document, { maxLength: 15 }), day, (documents, date) => {
      const { items, differences } = Object.fromEntries(
        Object.entries(settleInTurn(documents)).map(([name, all]) => [
          name,
          all.filter((each) => each.date <= date),
        ]),
      );
      const openThen = (item) => item.open + sumBy(item.settlements, (s) => (s.date > date ? s.amount : 0n));
      const gained = sumBy(differences, ({ gain, isUndoing }) => (isUndoing ? -gain : gain));
      expect(sumBy(items, openThen)).toBe(sumBy(items, (item) => item.amount) + gained);
      for (const item of items) {
        if (item.closedOn <= date) expect(openThen(item)).toBe(0n);
        expect(abs(openThen(item)) <= abs(item.amount) && openThen(item) * item.amount >= 0n).toBe(true);
      }
    }),
  );
});

test('an item closes in lira exactly when it closes in its own currency', async () => {
  await fc.assert(
    fc.property(fc.array(document, { maxLength: 15 }), (documents) => {
      for (const { open, foreign } of settleInTurn(documents).items) {
        if (foreign) expect(open * foreign.open > 0n || (open === 0n && foreign.open === 0n)).toBe(true);
      }
    }),
  );
});

test('an invoice paid in parts at any rates gains the lira received less the lira invoiced', async () => {
  const part = fc.record({ own: fc.bigInt(1n, 10_000n), rate: fc.bigInt(1_000_000n, 60_000_000n) });
  await fc.assert(
    fc.property(fc.array(part, { minLength: 1 }), part, (parts, { rate }) => {
      const invoice = itemOf({ own: sumBy(parts, ({ own }) => own), currency: 'USD', rate });
      const payments = parts.map((each) => itemOf({ own: -each.own, currency: 'USD', rate: each.rate }));
      const differences = payments.flatMap((payment) => settle(payment, invoice));
      expect(invoice.open).toBe(0n);
      expect(sumBy(differences, ({ gain }) => gain)).toBe(
        -sumBy(payments, ({ amount }) => amount) - invoice.amount,
      );
    }),
  );
});

test('paying a supplier at a higher rate is a loss', () => {
  expect(settle(dollars('10', '43'), dollars('-10', '42'))).toMatchObject([{ gain: -1000n }]);
});
