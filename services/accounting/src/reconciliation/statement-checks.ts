import { CASH_FLOW_NAMES, type CashFlowKind, type ReconciliationCheck } from '@ta/contracts';
import { formatMonth, sumBy, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { ACCOUNT, MAIN_ACCOUNT, underAny } from '../chart/codes';
import { Lines, LineTotals } from '../ledger/ledger.model';
import { balanceOf } from '../ledger/turnover';
import { CASH_ACCOUNTS } from '../statements/flow-rules';
import { MonthlyVat, VatRecords } from '../statements/monthly-figures';
import { VAT_SIDES } from '../statements/vat-rules';
import { aboutAccount, compare, lira } from './check';

const MONTH = { $substrBytes: ['$position', 0, 7] };
const NET_CREDIT = { $sum: { $subtract: ['$credit', '$debit'] } };

/** One month's figure of something: a kind of flow, or an account. */
interface Monthly {
  _id: { month: string; of: string };
  amount: Money;
}

type Mismatch = Monthly['_id'] & { stored: Money; recounted: Money };

function mismatches(stored: Monthly[], recounted: Monthly[]): Mismatch[] {
  const figures = new Map<string, Mismatch>();
  for (const [side, rows] of [
    ['stored', stored],
    ['recounted', recounted],
  ] as const) {
    for (const { _id, amount } of rows) {
      const key = `${_id.month}:${_id.of}`;
      figures.set(key, { ..._id, stored: 0n, recounted: 0n, ...figures.get(key), [side]: amount });
    }
  }
  return [...figures.values()].filter((figure) => figure.stored !== figure.recounted);
}

const totalOf = (rows: Monthly[]): Money => sumBy(rows, (row) => row.amount);

/** The monthly totals that the cash flow and the KDV summary are read from, recounted over all time. */
export async function checkStatements(reader: Reader): Promise<ReconciliationCheck[]> {
  return [await checkCashFlow(reader), await checkVatSummary(reader)];
}

async function checkCashFlow(reader: Reader): Promise<ReconciliationCheck> {
  const flows = await LineTotals.group<Pick<Monthly, '_id'>>(reader, {
    where: { flow: { $ne: null } },
    by: { month: '$period', of: '$flow' },
  });
  const stored = flows.map((row) => ({ _id: row._id, amount: -balanceOf(row) }));
  const recounted = await reader
    .db(Lines)
    .aggregate<Monthly>(
      [
        { $match: { flow: { $in: Object.keys(CASH_FLOW_NAMES) } } },
        { $group: { _id: { month: MONTH, of: '$flow' }, amount: NET_CREDIT } },
      ],
      { inMemory: true },
    );
  const cash = await LineTotals.sum(reader, { account: underAny(CASH_ACCOUNTS) });
  const problems = mismatches(stored, recounted).map(
    (each) =>
      `${formatMonth(each.month)}, ${CASH_FLOW_NAMES[each.of as CashFlowKind]}: tabloda ${lira(each.stored)}, defterde ${lira(each.recounted)}`,
  );
  return compare('cash-flow', balanceOf(cash), totalOf(stored), problems);
}

/** Covers expenses and manual lines too. The month-end offset has no rate, and so is on neither side. */
async function checkVatSummary(reader: Reader): Promise<ReconciliationCheck> {
  const isOutput = { $in: ['$section', VAT_SIDES.output] };
  const totalling = (figure: string): object[] => [
    { $match: { section: { $ne: 'carried' } } },
    {
      $group: {
        _id: { month: '$month', of: { $cond: [isOutput, ACCOUNT.outputVat, ACCOUNT.inputVat] } },
        amount: { $sum: figure },
      },
    },
  ];
  const stored = await reader.db(MonthlyVat).aggregate<Monthly>(totalling('$vat'));
  const onLines = await reader
    .db(Lines)
    .aggregate<Monthly>(
      [
        { $match: { account: underAny([ACCOUNT.inputVat, ACCOUNT.outputVat]), vatRate: { $ne: null } } },
        { $group: { _id: { month: MONTH, of: MAIN_ACCOUNT }, amount: NET_CREDIT } },
      ],
      { inMemory: true },
    );
  const recounted = onLines.map(({ _id, amount }) => ({
    _id,
    amount: _id.of === ACCOUNT.inputVat ? -amount : amount,
  }));

  const say = (what: string, where: string) => (each: Mismatch) =>
    aboutAccount(
      each.of,
      `${formatMonth(each.month)} ${what}: özette ${lira(each.stored)}, ${where} ${lira(each.recounted)}`,
    );
  const problems = mismatches(stored, recounted).map(say('KDV’si', 'defterde'));
  // No line holds all of a base or of a tevkifat, so these are recounted from the list behind the summary.
  for (const [figure, what] of Object.entries({ $base: 'matrahı', $withheld: 'tevkifatı' })) {
    const summed = await reader.db(MonthlyVat).aggregate<Monthly>(totalling(figure));
    const listed = await reader.db(VatRecords).aggregate<Monthly>(totalling(figure), { inMemory: true });
    problems.push(...mismatches(summed, listed).map(say(what, 'belgelerde')));
  }
  return compare('vat-summary', totalOf(recounted), totalOf(stored), problems);
}
