import { addDays } from '@ta/domain';
import fc from 'fast-check';
import { findNew } from './overlap';
import { followBalances } from './running-balance';

/** Few days, amounts and payers, so that equal payments on one day are common. */
const histories = fc
  .array(
    fc.record({
      day: fc.integer({ min: 0, max: 3 }),
      amount: fc.constantFrom(100n, 100n, -100n, 250n),
      description: fc.constantFrom('EFT IŞIK', 'EFT ÇINAR'),
    }),
    { minLength: 1, maxLength: 20 },
  )
  .map((rows) => {
    let balance = 0n;
    return rows
      .sort((a, b) => a.day - b.day)
      .map(({ day, amount, description }, id) => ({
        id,
        date: addDays('2026-03-01', day),
        amount,
        description,
        balance: (balance += amount),
        reference: `R${id}`,
      }));
  });

const LAYOUTS = {
  full: (row) => row,
  bare: (row) => ({ ...row, balance: null, reference: null }),
  balances: (row) => ({ ...row, reference: null }),
  mt940: (row) => ({ ...row, description: `NTRF ${row.description}`, reference: `B${row.id}` }),
};

function importAll(files) {
  const known = [];
  for (const { rows, layout } of files) {
    const added = findNew(rows.map(LAYOUTS[layout]), layout, known);
    known.push(...added.map((row) => ({ ...row, layout })));
  }
  return known;
}

const facts = (rows) => rows.map(({ date, amount }) => `${date} ${amount}`).sort();
const idsOf = (rows) => [...new Set(rows.map(({ id }) => id))].sort((a, b) => a - b);
const range = (max) => fc.tuple(fc.nat(max), fc.nat(max)).map((ends) => ends.sort((a, b) => a - b));

describe('overlapping statements', () => {
  it('of whole days, in any order and mix of formats, hold each movement once', async () => {
    const downloads = fc.array(fc.tuple(range(3), fc.constantFrom(...Object.keys(LAYOUTS))), {
      maxLength: 6,
    });
    await fc.assert(
      fc.property(histories, downloads, (history, wanted) => {
        const files = wanted.map(([[from, to], layout]) => ({
          layout,
          rows: history.filter(
            ({ date }) => date >= addDays('2026-03-01', from) && date <= addDays('2026-03-01', to),
          ),
        }));
        const covered = idsOf(files.flatMap(({ rows }) => rows)).map((id) => history[id]);
        expect(facts(importAll([...files, ...files]))).toEqual(facts(covered));
      }),
    );
  });

  it('that begin and end in the middle of a day hold each movement once, given references', async () => {
    await fc.assert(
      fc.property(histories, fc.array(range(20), { maxLength: 6 }), (history, cuts) => {
        const files = cuts.map(([from, to]) => ({ layout: 'full', rows: history.slice(from, to) }));
        const kept = importAll(files).map(({ id }) => id);
        expect(kept.sort((a, b) => a - b)).toEqual(idsOf(files.flatMap(({ rows }) => rows)));
      }),
    );
  });

  const payment = { date: '2026-03-01', amount: 100n, description: 'EFT IŞIK' };

  it('keep a second equal payment of the day, which its balance or its place tells from the first', () => {
    const [morning, noon] = [100n, 200n].map((balance) => ({ ...payment, balance }));
    const count = (layout, ...files) => importAll(files.map((rows) => ({ layout, rows }))).length;
    expect(count('balances', [morning], [noon])).toBe(2);
    expect(count('bare', [morning], [morning, noon], [morning, noon])).toBe(2);
  });

  it('keep an equal payment by somebody else', () => {
    const files = [payment, { ...payment, description: 'EFT ÇINAR' }].map((row) => ({
      layout: 'bare',
      rows: [row],
    }));
    expect(importAll(files)).toHaveLength(2);
  });
});

describe("a statement's balances", () => {
  it('give the same closing balance whether its days, or the rows of each, are newest first', async () => {
    await fc.assert(
      fc.property(histories, fc.boolean(), fc.boolean(), (history, daysBackwards, rowsBackwards) => {
        // One day that ends where it began can be read both ways.
        fc.pre(history.at(-1).balance !== 0n);
        const days = [...Map.groupBy(history, ({ date }) => date).values()];
        const rows = (daysBackwards ? days.reverse() : days).flatMap((day) =>
          rowsBackwards ? day.reverse() : day,
        );
        expect(followBalances(rows)).toMatchObject({ closing: history.at(-1).balance, breaks: [] });
      }),
    );
  });

  it('name the row after a missing one, and carry on over rows without a balance', () => {
    const row = (day, amount, balance) => ({ date: `2026-03-0${day}`, amount, balance });
    const rows = [
      row(1, 100n, 100n),
      row(2, 20n, null),
      row(2, 30n, 150n),
      row(4, 5n, 200n),
      row(5, 1n, null),
    ];
    expect(followBalances(rows)).toMatchObject({
      closing: 201n,
      breaks: [{ movement: rows[3], expected: 155n }],
    });
  });
});
