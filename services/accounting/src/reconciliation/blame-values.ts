import {
  salesMonthEndApi,
  stockApi,
  type CheckName,
  type DocumentValues,
  type DocumentValuesQuery,
  type Finding,
  type ReconciliationCheck,
  type SourceDocument,
} from '@ta/contracts';
import { money, type BusinessDate, type Money } from '@ta/domain';
import { nullIfUnreachable, type Context } from '@ta/service-kit';
import { ACCOUNT, STOCK_ACCOUNTS, under, underAny } from '../chart/codes';
import { during, Lines } from '../ledger/ledger.model';
import { freshenBooks } from '../postings/subscriptions';
import { lira, MAX_PROBLEMS } from './check';
import { NET } from './ledger-checks';

/** A total that another service also knows document by document. */
interface Total {
  ask(ctx: Context, query: DocumentValuesQuery): Promise<DocumentValues>;
  /** Matches its lines up to a date, as its check does. */
  lines(date: BusinessDate): object;
  /** 1 if the owner's figure is a debit. */
  sign: bigint;
  /** Where the owner's figure is, in Turkish. */
  place: string;
}

const TOTALS: Partial<Record<CheckName, Total>> = {
  'stock-value': {
    ask: (ctx, query) => ctx.call(stockApi.listDocumentValues, { query }),
    lines: (date) => ({ account: underAny(STOCK_ACCOUNTS), ...during({ to: date }) }),
    sign: 1n,
    place: 'stokta',
  },
  'received-not-invoiced': {
    ask: (ctx, query) => ctx.call(salesMonthEndApi.listReceivedValues, { query }),
    lines: (date) => ({
      account: under(ACCOUNT.receivedNotInvoiced),
      $or: [{ 'cause.producer': 'sales', ...during({ to: date }) }, { 'cause.origin.date': { $lte: date } }],
    }),
    sign: -1n,
    place: 'belgede',
  },
};

interface Pair {
  source: SourceDocument;
  own: Money;
  booked: Money;
  entryId?: string;
}

/** Names the documents behind a failed stock value or 381. */
export async function blameValues(
  ctx: Context,
  check: ReconciliationCheck,
  date: BusinessDate,
): Promise<ReconciliationCheck> {
  const total = TOTALS[check.name];
  if (!total || check.expected === check.actual) return check;
  const pairs = (await nullIfUnreachable(pairUp(ctx, total, date))) ?? [];
  const faults = pairs.filter(({ own, booked }) => own !== booked).slice(0, MAX_PROBLEMS);
  return { ...check, problems: faults.map((pair) => findingOf(pair, total)) };
}

async function pairUp(ctx: Context, total: Total, date: BusinessDate): Promise<Pair[]> {
  const pairs = new Map<string, Pair>();
  let after: string | undefined;
  do {
    const page = await total.ask(ctx, { date, after });
    for (const { source, value } of page.items)
      pairs.set(source.id, { source, own: money.parse(value), booked: 0n });
    after = page.next ?? undefined;
  } while (after);

  await freshenBooks(ctx);
  const posted = await ctx.db(Lines).aggregate<{ source: SourceDocument; entryId: string; net: Money }>([
    { $match: total.lines(date) },
    {
      $group: { _id: '$source.id', source: { $first: '$source' }, entryId: { $first: '$entryId' }, net: NET },
    },
  ]);
  for (const { source, entryId, net } of posted) {
    pairs.set(source.id, { source, own: 0n, ...pairs.get(source.id), entryId, booked: total.sign * net });
  }
  return [...pairs.values()];
}

function findingOf({ source, own, booked, entryId }: Pair, { place }: Total): Finding {
  const { id, type, number: label } = source;
  const text = `${place} ${lira(own)}, defterde ${lira(booked)}`;
  if (/^(sale|purchase)-/.test(type)) return { subject: { type: 'document', id, label }, text };
  if (entryId) return { subject: { type: 'entry', id: entryId, label }, text };
  return { subject: null, text: `${label}: ${text}` };
}
