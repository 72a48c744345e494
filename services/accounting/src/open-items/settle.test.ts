import { abs, addDays, sumBy } from '@ta/domain';
import fc from 'fast-check';
import { NOT_YET } from './open-item.model';
import { settle, unsettle } from './settle';

const day = fc.integer({ min: 0, max: 20 }).map((days) => addDays('2026-01-01', days));
const document = fc.record({
  date: day,
  undoneOn: fc.option(day, { freq: 2 }),
  amount: fc.bigInt(-500n, 500n).filter((amount) => amount !== 0n),
});

function settleInTurn(documents) {
  const items = [];
  for (const { date, amount, undoneOn } of documents) {
    const side = amount < 0n ? 'credit' : 'debit';
    const item = {
      _id: `${items.length}`,
      date,
      amount,
      side,
      open: amount,
      settlements: [],
      closedOn: NOT_YET,
    };
    for (const other of items) if (other.side !== side && other.open && item.open) settle(item, other);
    if (undoneOn) for (const other of items) unsettle(item, other, undoneOn);
    items.push(item);
  }
  return items;
}

test('on any day, in any order of entry and whatever was undone, the items then open add up to the documents so far', () => {
  fc.assert(
    fc.property(fc.array(document, { maxLength: 15 }), day, (documents, date) => {
      const items = settleInTurn(documents).filter((item) => item.date <= date);
      const openThen = (item) => item.open + sumBy(item.settlements, (s) => (s.date > date ? s.amount : 0n));
      expect(sumBy(items, openThen)).toBe(sumBy(items, (item) => item.amount));
      for (const item of items) {
        if (item.closedOn <= date) expect(openThen(item)).toBe(0n);
        expect(abs(openThen(item)) <= abs(item.amount) && openThen(item) * item.amount >= 0n).toBe(true);
      }
    }),
  );
});
