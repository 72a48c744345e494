import fc from 'fast-check';
import { linesUnder, netByAccount, netOf } from '../ledger/draft-lines';
import { closingSteps, resultOf } from './closing-rules';

const CODES = '100.01 120 320 570 600 600.01 621 632 646 691 721 730 740 760 770 770.01 780'.split(' ');

const anyBalances = fc
  .array(fc.record({ account: fc.constantFrom(...CODES), amount: fc.bigInt(-(10n ** 9n), 10n ** 9n) }))
  .map((lines) => netByAccount([...lines, { account: '500', amount: -netOf(lines) }]));

test('any year closes to nothing, and reopens with its balance sheet and its result in equity', async () => {
  await fc.assert(
    fc.property(anyBalances, (balances) => {
      const steps = closingSteps(2025, balances);
      const after = (date) =>
        netByAccount([...balances, ...steps.flatMap((step) => (step.date <= date ? step.lines : []))]);
      const result = -netOf(linesUnder(balances, '6', '7'));

      expect(steps.filter((step) => netOf(step.lines) !== 0n)).toEqual([]);
      expect(resultOf(steps)).toBe(result);
      expect(after('2025-12-31')).toEqual([]);
      expect(after('2026-01-01')).toEqual(
        netByAccount([
          ...linesUnder(balances, '1', '3', '5'),
          { account: result > 0n ? '570' : '580', amount: -result },
        ]),
      );
    }),
  );
});
