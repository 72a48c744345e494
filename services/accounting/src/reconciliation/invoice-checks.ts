import type { CheckName, InvoiceSums, ReconciliationCheck, SourceDocument } from '@ta/contracts';
import { EXPENSE_ACCOUNTS, firstMissing, money, sumBy, type BusinessDate, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { ACCOUNT, MAIN_ACCOUNT, STOCK_ACCOUNTS, under } from '../chart/codes';
import { during, Entries, Lines } from '../ledger/ledger.model';
import { entryNumberOf } from '../ledger/post-entry';
import { balanceOf, SIDES } from '../ledger/turnover';
import { NOT_A_REVERSAL, OpenItems } from '../open-items/open-item.model';
import type { InvoiceFigures } from './ask-owners';
import { compare, expectNone, lira, unanswered } from './check';
import { NET } from './ledger-checks';

const NAMES: CheckName[] = [
  'sales-invoices',
  'purchase-invoices',
  'received-not-invoiced',
  'output-vat',
  'input-vat',
  'number-series',
];

type Kind = keyof InvoiceFigures['cancelled'];

const KINDS: Record<Kind, { type: SourceDocument['type']; noun: string }> = {
  sale: { type: 'sale-invoice', noun: 'fatura' },
  purchase: { type: 'purchase-invoice', noun: 'fatura' },
  saleReturn: { type: 'sale-return', noun: 'iade' },
  purchaseReturn: { type: 'purchase-return', noun: 'iade' },
};

const PURCHASED = [
  ...STOCK_ACCOUNTS,
  ACCOUNT.receivedNotInvoiced,
  ...EXPENSE_ACCOUNTS.map(({ code }) => code),
];

/** One kind of document: what sales says stands after cancellations, beside what the books hold. */
interface Recount extends Record<keyof InvoiceSums, Money> {
  /** The net debit on some accounts. */
  on(...accounts: string[]): Money;
  countProblems: string[];
}

export async function checkInvoices(
  reader: Reader,
  date: BusinessDate,
  figures: InvoiceFigures | null,
): Promise<ReconciliationCheck[]> {
  if (!figures) return NAMES.map((name) => unanswered(name, 'sales'));
  const books = await readBooked(reader, date, figures.head);
  const sold = recount(books, 'sale', figures);
  const bought = recount(books, 'purchase', figures);
  const takenBack = recount(books, 'saleReturn', figures);
  const sentBack = recount(books, 'purchaseReturn', figures);
  const on = (account: string): Money =>
    sumBy([sold, bought, takenBack, sentBack], (kind) => kind.on(account));
  const charged = ({ vat, withheld }: Recount): Money => vat - withheld;

  return [
    compare('sales-invoices', sold.payable - takenBack.payable, on(ACCOUNT.receivables), [
      ...sold.countProblems,
      ...takenBack.countProblems,
      ...differs('KDV hariç tutar', sold.net, -sold.on(ACCOUNT.sales)),
      ...differs('KDV hariç iade tutarı', takenBack.net, takenBack.on(ACCOUNT.salesReturns)),
    ]),
    compare('purchase-invoices', bought.payable - sentBack.payable, -on(ACCOUNT.payables), [
      ...bought.countProblems,
      ...sentBack.countProblems,
      ...differs('KDV hariç tutar', bought.net, bought.on(...PURCHASED)),
      ...differs('KDV hariç iade tutarı', sentBack.net, -sentBack.on(...PURCHASED)),
      ...differs('Tevkifat', bought.withheld, -on(ACCOUNT.taxesPayable)),
    ]),
    await checkReceivedNotInvoiced(reader, date, figures),
    compare('output-vat', charged(sold) + charged(sentBack), -on(ACCOUNT.outputVat)),
    compare('input-vat', bought.vat + charged(takenBack), on(ACCOUNT.inputVat)),
    expectNone('number-series', gapsIn([...figures.series, ...(await journalSeries(reader))])),
  ];
}

/** Counts only what sales had announced when it gave its figures, so trade since then raises no alarm. */
export const announcedBy = (head: number): object => ({
  'cause.producer': 'sales',
  'cause.seq': { $lte: head },
});

/** What each type of document has put on each main account, and how many of them are booked. */
interface Booked {
  amounts: { _id: { type: string; account: string }; amount: Money }[];
  counts: { _id: string; count: number | bigint }[];
}

async function readBooked(reader: Reader, date: BusinessDate, head: number): Promise<Booked> {
  const amounts = [
    { $match: { ...announcedBy(head), ...during({ to: date }) } },
    { $group: { _id: { type: '$source.type', account: MAIN_ACCOUNT }, amount: NET } },
  ];
  const counts = [
    { $match: { ...announcedBy(head), ...NOT_A_REVERSAL, date: { $lte: date } } },
    { $group: { _id: '$source.type', count: { $sum: 1 } } },
  ];
  return {
    amounts: await reader.db(Lines).aggregate(amounts, { inMemory: true }),
    counts: await reader.db(OpenItems).aggregate(counts, { inMemory: true }),
  };
}

function recount({ amounts, counts }: Booked, kind: Kind, figures: InvoiceFigures): Recount {
  const { type, noun } = KINDS[kind];
  const rows = amounts.filter(({ _id }) => _id.type === type);
  const [issued, cancelled] = [figures[kind], figures.cancelled[kind]];
  const booked = Number(counts.find(({ _id }) => _id === type)?.count ?? 0);
  const standing = (figure: keyof InvoiceSums): Money =>
    money.parse(issued[figure]) - money.parse(cancelled[figure]);
  return {
    net: standing('net'),
    vat: standing('vat'),
    withheld: standing('withheld'),
    payable: standing('payable'),
    on: (...accounts) => sumBy(rows, (row) => (accounts.includes(row._id.account) ? row.amount : 0n)),
    countProblems:
      issued.count === booked ? [] : [`${issued.count} ${noun} kesilmiş, deftere ${booked} ${noun} işlenmiş`],
  };
}

/** A price difference is dated like its receipt, but counts here from its invoice's date, as it does in sales. */
async function checkReceivedNotInvoiced(
  reader: Reader,
  date: BusinessDate,
  { head, receivedNotInvoiced }: InvoiceFigures,
): Promise<ReconciliationCheck> {
  const documents = { ...announcedBy(head), ...during({ to: date }) };
  const priceDifferences = { 'cause.origin.seq': { $lte: head }, 'cause.origin.date': { $lte: date } };
  const booked = await reader
    .db(Lines)
    .sum({ account: under(ACCOUNT.receivedNotInvoiced), $or: [documents, priceDifferences] }, SIDES);
  return compare('received-not-invoiced', money.parse(receivedNotInvoiced), -balanceOf(booked));
}

function differs(label: string, issued: Money, booked: Money): string[] {
  return issued === booked ? [] : [`${label}: faturalarda ${lira(issued)}, defterde ${lira(booked)}`];
}

async function journalSeries(reader: Reader): Promise<InvoiceFigures['series']> {
  const years = await reader
    .db(Entries)
    .aggregate<{ _id: number; allocated: number; found: number }>([
      { $group: { _id: { year: '$year', sequence: '$sequence' } } },
      { $group: { _id: '$_id.year', allocated: { $max: '$_id.sequence' }, found: { $sum: 1 } } },
    ]);
  const series: InvoiceFigures['series'] = [];
  for (const { _id: year, allocated, found } of years.filter((each) => each.allocated !== each.found)) {
    const seen = await reader
      .db(Entries)
      .aggregate<{ _id: number }>([{ $match: { year } }, { $group: { _id: '$sequence' } }]);
    const missing = firstMissing(
      seen.map(({ _id }) => _id),
      1,
      allocated,
    ).map((sequence) => entryNumberOf(year, sequence));
    series.push({ name: `Yevmiye ${year}`, allocated, found, missing });
  }
  return series;
}

function gapsIn(series: InvoiceFigures['series']): string[] {
  return series
    .filter(({ allocated, found }) => allocated !== found)
    .map(({ name, allocated, found, missing = [] }) => {
      const named = missing.length > 0 ? `. Eksik: ${missing.join(', ')}` : '';
      return `${name}: ${allocated} numara verilmiş, ${found} belge bulundu${named}`;
    });
}
