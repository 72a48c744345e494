import type { AdjustmentReason, EventData, StockAdjusted } from '@ta/contracts';
import { money, sumBy, type Money } from '@ta/domain';
import { ACCOUNT } from '../chart/codes';
import type { Draft, DraftLine } from '../ledger/draft';
import { perAccount, stockAccountOf, type ClassOf } from './stock-accounts';

type Adjusted = EventData<typeof StockAdjusted>;
type Line = Adjusted['lines'][number];

const WORK_IN_PROGRESS = '151';
const LABOUR_APPLIED = '721';
const OVERHEAD_APPLIED = '731';

/** What stands against the stock account. Count differences wait on 197 and 397 until their cause is found. */
const RULES: Record<AdjustmentReason, { account: string; description: string }> = {
  opening: { account: '500', description: 'Açılış stoğu' },
  waste: { account: '689', description: 'Fire ve zayi' },
  'manual-in': { account: '649', description: 'Elle stok girişi' },
  'manual-out': { account: '659', description: 'Elle stok çıkışı' },
  surplus: { account: '397', description: 'Sayım farkı' },
  shortage: { account: '197', description: 'Sayım farkı' },
  consumed: { account: WORK_IN_PROGRESS, description: 'Üretim' },
  produced: { account: WORK_IN_PROGRESS, description: 'Üretim' },
};

const amountOf = (lines: Line[]): Money => sumBy(lines, (line) => money.parse(line.amount));

function onStockAccounts(lines: Line[], classOf: ClassOf): DraftLine[] {
  return perAccount(
    lines.map(({ productId, amount }) => ({
      account: stockAccountOf(classOf(productId)),
      amount: money.parse(amount),
    })),
  );
}

function againstOwnAccounts({ lines }: Adjusted, classOf: ClassOf): DraftLine[] {
  return [...Map.groupBy(lines, (line) => line.reason)].flatMap(([reason, group]) => [
    ...onStockAccounts(group, classOf),
    { account: RULES[reason].account, amount: -amountOf(group) },
  ]);
}

/** All that goes into work in progress leaves it again. Only a reversal can take out another value than it gives back. */
function throughWorkInProgress(
  { lines, labour = '0', overhead = '0' }: Adjusted,
  classOf: ClassOf,
): DraftLine[] {
  const consumed = lines.filter((line) => line.reason === 'consumed');
  const produced = lines.filter((line) => line.reason === 'produced');
  const spent = money.parse(labour) + money.parse(overhead) - amountOf(consumed);
  return [
    { account: WORK_IN_PROGRESS, amount: spent },
    ...onStockAccounts(consumed, classOf),
    { account: LABOUR_APPLIED, amount: -money.parse(labour) },
    { account: OVERHEAD_APPLIED, amount: -money.parse(overhead) },
    ...onStockAccounts(produced, classOf),
    { account: ACCOUNT.costOfOwnProducts, amount: spent - amountOf(produced) },
    { account: WORK_IN_PROGRESS, amount: -spent },
  ];
}

function describe({ source, correction, lines: [first] }: Adjusted): string {
  const what = first ? RULES[first.reason].description : 'Stok hareketi';
  if (correction) return `${what}: geçmiş tarihli hareketten doğan maliyet farkı`;
  return source.cancellation ? `${what} iptali` : what;
}

export function adjustmentEntry(adjusted: Adjusted, classOf: ClassOf): Draft {
  const { date, source, correction } = adjusted;
  const isProduction = source.type === 'work-order';
  const kind = isProduction ? 'production' : 'stock-adjustment';
  return {
    kind: correction ? 'cost-correction' : kind,
    date,
    description: describe(adjusted),
    source,
    partyId: null,
    lines: isProduction ? throughWorkInProgress(adjusted, classOf) : againstOwnAccounts(adjusted, classOf),
  };
}
