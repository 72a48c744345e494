import fc from 'fast-check';
import { netByAccount, netOf, swapSides } from '../ledger/draft-lines';
import { lineOf, ownAmounts, pathOf } from './imports/account-tree';
import { netOfRow } from './imports/amounts';
import { partyFinder } from './imports/find-party';
import { compareOpenings, debtLines, debtOf, isSameDebt, trialBalanceLines } from './opening-rules';

const RATE = { TRY: 1_000_000n, EUR: 36_000_000n };
const row = (kind, party, account, amount, currency = 'TRY', rate = RATE[currency]) => ({
  kind,
  party,
  account,
  dueDate: '2024-12-31',
  currency,
  amount,
  rate,
  lira: (amount * rate) / RATE.TRY,
});

/** A journal that only grows, fed by the rules as the imports feed it. */
function openBooks() {
  const [journal, rows, posted] = [[], new Map(), new Map()];
  function replace(key, lines) {
    journal.push(...swapSides(posted.get(key)?.lines ?? []), ...lines);
    posted.set(key, { lines });
  }
  return {
    journal,
    replace,
    state(key, stated) {
      rows.set(key, stated);
      const ofParty = [...rows].filter(([, each]) => each.party === stated.party);
      for (const [id, each] of ofParty) {
        const debt = debtOf(
          each,
          ofParty.map(([, other]) => other),
        );
        if (isSameDebt(debt, posted.get(id)?.debt ?? null)) continue;
        replace(id, debt ? debtLines(debt) : []);
        posted.get(id).debt = debt;
      }
    },
  };
}

const amount = fc.bigInt(-(10n ** 8n), 10n ** 8n);
const company = fc.record({
  parties: fc.array(
    fc.record({
      account: fc.constantFrom('120', '320'),
      currency: fc.constantFrom('TRY', 'EUR'),
      /** Its balance list may show a foreign debt in lira. */
      listedInLira: fc.boolean(),
      invoices: fc.array(amount, { maxLength: 3 }),
      rest: amount,
    }),
    { maxLength: 4 },
  ),
  details: fc.dictionary(fc.constantFrom('100.01', '102.01', '101', '103', '121', '150', '153'), amount),
  others: fc.dictionary(fc.constantFrom('190', '254', '257', '300', '570', '600', '770'), amount),
});

/** The true opening balances, and each row of each file as a step that may be given a wrong amount. */
function filesOf({ parties, details, others }) {
  const truth = Object.entries({ ...details, ...others }).map(([account, amount]) => ({ account, amount }));
  const steps = Object.entries(details).map(([account, amount]) => (books, error) => {
    books.replace(account, [
      { account, amount: amount + error },
      { account: '500', amount: -amount - error },
    ]);
  });
  for (const [party, { account, currency, listedInLira, invoices, rest }] of parties.entries()) {
    const whole = row(
      'balance',
      party,
      account,
      invoices.reduce((a, b) => a + b, rest),
      currency,
    );
    const listed = listedInLira ? row('balance', party, account, whole.lira) : whole;
    truth.push({ account, amount: whole.lira });
    for (const [index, stated] of [
      listed,
      ...invoices.map((each) => row('invoice', party, account, each, currency)),
    ].entries()) {
      steps.push((books, error) =>
        books.state(
          `${party}:${index}`,
          row(stated.kind, party, account, stated.amount + error, stated.currency),
        ),
      );
    }
  }
  truth.push({ account: '500', amount: -netOf(truth) });
  steps.push((books, error) => {
    const slip = [
      { account: '120', amount: error },
      { account: '254', amount: -error },
    ];
    books.replace('trial balance', trialBalanceLines([...truth, ...slip]));
  });
  return { truth, steps };
}

test('files in any order, repeated or first given wrong, leave exactly the trial balance in the books', async () => {
  const tries = fc.array(fc.tuple(fc.nat(), amount), { maxLength: 12 });
  await fc.assert(
    fc.property(company, tries, fc.gen(), (facts, earlier, draw) => {
      const [{ truth, steps }, books] = [filesOf(facts), openBooks()];
      for (const [index, error] of earlier) steps[index % steps.length](books, error);
      const order = draw(() => fc.shuffledSubarray([...steps.keys()], { minLength: steps.length }));
      for (const index of order) steps[index](books, 0n);
      expect(netByAccount(books.journal)).toEqual(netByAccount(truth));

      for (const step of steps) step(books, 0n);
      expect(netByAccount(books.journal)).toEqual(netByAccount(truth));
    }),
  );
});

test('a missing detail shows on its own account, and capital holds exactly the opposite', () => {
  const stated = [
    { account: '120', amount: 900n },
    { account: '254', amount: 100n },
    { account: '500', amount: -1000n },
  ];
  const booked = [...trialBalanceLines(stated), ...debtLines(row('balance', 0, '120', 700n))];
  expect(compareOpenings(stated, booked).map((each) => [each.code, each.stated - each.booked])).toEqual([
    ['120', 200n],
    ['254', 0n],
    ['500', -200n],
  ]);
});

test('a foreign balance keeps its own rate for what its invoices leave', () => {
  const [balance, invoice] = [
    row('balance', 0, '120', 1000n, 'EUR'),
    row('invoice', 0, '120', 600n, 'EUR', 30_000_000n),
  ];
  expect(debtOf(balance, [balance, invoice])).toMatchObject({ amount: 400n, lira: 14_400n });
});

test('an account listed with its sub-accounts counts once, however they are written', () => {
  const listed = {
    1: 90n,
    10: 90n,
    100: 40n,
    '100 01': 40n,
    '100-01-001': 30n,
    '102.01': 50n,
    320: -9n,
    32001: -9n,
  };
  expect(['100.0', '120,01'].map((code) => pathOf(code))).toEqual(['100', '120.01']);
  const own = ownAmounts(new Map(Object.entries(listed).map(([code, figure]) => [pathOf(code), figure])));
  expect(Object.fromEntries([...own].filter(([, figure]) => figure !== 0n))).toEqual({
    '100.01': 10n,
    '100.01.001': 30n,
    '102.01': 50n,
    32001: -9n,
  });
  expect(lineOf('770.01.003')).toEqual(['770.01.003', '770.01', '770']);
});

test('a balance is read from two sides, a sign or a letter, and figures that disagree are refused', () => {
  const rows = [
    { debit: 9n, credit: 12n, balance: 3n },
    { credit: -3n },
    { balance: -3n },
    { balance: 3n, side: 'credit' },
  ];
  expect(rows.map(netOfRow)).toEqual([-3n, -3n, -3n, -3n]);
  expect(() => netOfRow({ debit: 9n, credit: 12n, balance: 4n })).toThrow('farkı ₺0,03');
});

test('a party is found by tax number, name or code, and never guessed', () => {
  const find = partyFinder([
    { id: 'a', code: 'C-1', name: 'Öz Gıda A.Ş.', taxNumber: '0123456789' },
    { id: 'b', code: 'C-2', name: 'Ali Kaya', taxNumber: null },
    { id: 'c', code: 'C-3', name: 'ALİ KAYA', taxNumber: null },
  ]);
  const found = [{ party: 'OZ GIDA AS' }, { party: 'Öz Gıda', taxNumber: '123456789' }, { party: 'c-3' }].map(
    find,
  );
  expect(found.map(({ id }) => id)).toEqual(['a', 'a', 'c']);
  expect(() => find({ party: 'Ali Kaya' })).toThrow('Birden çok cari');
  expect(() => find({ party: 'Öz Gıda A.Ş.', taxNumber: '1111111114' })).toThrow('kartında 0123456789');
  expect(() => find({ party: 'C-2', taxNumber: '0123456789' })).toThrow('başka bir cariye');
});

test("a placeholder tax number does not give one party another's balance", () => {
  const find = partyFinder([
    { id: 'a', code: 'C-1', name: 'Ali Kaya', taxNumber: '11111111111' },
    { id: 'b', code: 'C-2', name: 'Can Er', taxNumber: null },
  ]);
  expect(() => find({ party: 'Veli Ak', taxNumber: '11111111111' })).toThrow('adında bir cari yok');
  expect(find({ party: 'Can Er', taxNumber: '11111111111' }).id).toBe('b');
  expect(find({ party: 'Ali Kaya', taxNumber: '10000000146' }).id).toBe('a');
});
