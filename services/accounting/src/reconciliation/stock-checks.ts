import type { CheckName, Finding, ReconciliationCheck } from '@ta/contracts';
import { money, type BusinessDate, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { STOCK_ACCOUNTS, underAny } from '../chart/codes';
import { during, Lines } from '../ledger/ledger.model';
import { balanceOf, SIDES } from '../ledger/turnover';
import type { OwnersFigures } from './ask-owners';
import { compare, expectNone, unanswered } from './check';
import { NET } from './ledger-checks';

const NAMES: CheckName[] = ['stock-moves', 'stock-not-negative', 'stock-value'];

const aboutProducts = (names: string[], text: string): Finding[] =>
  names.map((name) => ({ subject: { type: 'product', id: name, label: name }, text }));

export async function checkStock(
  reader: Reader,
  date: BusinessDate,
  { stock, streams }: OwnersFigures,
): Promise<ReconciliationCheck[]> {
  if (!stock) return NAMES.map((name) => unanswered(name, 'products'));
  const value = money.parse(stock.value);
  const salesSeen = streams.get('products')?.find((stream) => stream.producer === 'sales')?.applied ?? 0;
  const candidates = await bookValues(reader, date, stock.head, salesSeen);
  return [
    expectNone('stock-moves', aboutProducts(stock.mismatched, 'stoğu hareketleriyle tutmuyor')),
    expectNone('stock-not-negative', aboutProducts(stock.negative, 'stoğu eksiye düşmüş')),
    compare('stock-value', value, candidates.includes(value) ? value : (candidates.at(-1) ?? 0n)),
  ];
}

/**
 * What the stock accounts held when products counted. Costs are exact, by the head of its feed. Purchases
 * reach both services from sales: products had seen those up to `salesSeen`, and perhaps some of the ones
 * that arrived while it was being asked. So there is one value when trade is quiet, and one more for each of those.
 */
async function bookValues(
  reader: Reader,
  date: BusinessDate,
  head: number,
  salesSeen: number,
): Promise<Money[]> {
  const onStock = { account: underAny(STOCK_ACCOUNTS), ...during({ to: date }) };
  const laterCosts = { 'cause.producer': 'products', 'cause.seq': { $gt: head } };
  const laterPurchases = { 'cause.producer': 'sales', 'cause.seq': { $gt: salesSeen } };

  let value = balanceOf(
    await reader.db(Lines).sum({ ...onStock, $nor: [laterCosts, laterPurchases] }, SIDES),
  );
  const arrivals = await reader
    .db(Lines)
    .aggregate<{ amount: Money }>([
      { $match: { ...onStock, ...laterPurchases } },
      { $group: { _id: '$cause.seq', amount: NET } },
      { $sort: { _id: 1 } },
    ]);
  return [value, ...arrivals.map(({ amount }) => (value += amount))];
}
