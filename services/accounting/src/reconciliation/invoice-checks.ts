import type { CheckName, Direction, ReconciliationCheck } from '@ta/contracts';
import { money, type BusinessDate, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { ACCOUNT } from '../chart/codes';
import { during, Entries, Lines } from '../ledger/ledger.model';
import { OpenItems } from '../open-items/open-item.model';
import type { InvoiceFigures } from './ask-owners';
import { compare, expectNone, lira, unanswered } from './check';
import { NET } from './ledger-checks';

const NAMES: CheckName[] = [
  'sales-invoices',
  'purchase-invoices',
  'output-vat',
  'input-vat',
  'number-series',
];

interface Booked {
  count: number;
  /** The net debit on some accounts. */
  on(...accounts: string[]): Money;
}

export async function checkInvoices(
  reader: Reader,
  date: BusinessDate,
  figures: InvoiceFigures | null,
): Promise<ReconciliationCheck[]> {
  if (!figures) return NAMES.map((name) => unanswered(name, 'sales'));
  const { sale, purchase, head, series } = figures;
  const sold = await recount(reader, 'sale', date, head);
  const bought = await recount(reader, 'purchase', date, head);

  return [
    compare('sales-invoices', money.parse(sale.payable), sold.on(ACCOUNT.receivables), [
      ...countDiffers(sale.count, sold.count),
      ...differs('KDV hariç tutar', sale.net, -sold.on(ACCOUNT.sales)),
    ]),
    compare('purchase-invoices', money.parse(purchase.payable), -bought.on(ACCOUNT.payables), [
      ...countDiffers(purchase.count, bought.count),
      ...differs('KDV hariç tutar', purchase.net, bought.on(ACCOUNT.merchandise, ACCOUNT.generalExpenses)),
      ...differs('Tevkifat', purchase.withheld, -bought.on(ACCOUNT.taxesPayable)),
    ]),
    compare('output-vat', money.parse(sale.vat) - money.parse(sale.withheld), -sold.on(ACCOUNT.outputVat)),
    compare('input-vat', money.parse(purchase.vat), bought.on(ACCOUNT.inputVat)),
    expectNone('number-series', gapsIn([...series, ...(await journalSeries(reader))])),
  ];
}

/** Counts only what sales had announced when it gave its figures, so trade since then raises no alarm. */
async function recount(
  reader: Reader,
  direction: Direction,
  date: BusinessDate,
  head: number,
): Promise<Booked> {
  const filter = {
    'source.type': `${direction}-invoice`,
    'cause.producer': 'sales',
    'cause.seq': { $lte: head },
  };
  const rows = await reader
    .db(Lines)
    .aggregate<{ _id: string; amount: Money }>([
      { $match: { ...filter, ...during({ to: date }) } },
      { $group: { _id: '$account', amount: NET } },
    ]);
  return {
    count: await reader.db(OpenItems).count({ ...filter, date: { $lte: date } }),
    on: (...accounts) =>
      rows.reduce((total, row) => total + (accounts.includes(row._id) ? row.amount : 0n), 0n),
  };
}

function countDiffers(issued: number, booked: number): string[] {
  return issued === booked ? [] : [`${issued} fatura kesilmiş, deftere ${booked} fatura işlenmiş`];
}

function differs(label: string, issued: string, booked: Money): string[] {
  const expected = money.parse(issued);
  return expected === booked ? [] : [`${label}: faturalarda ${lira(expected)}, defterde ${lira(booked)}`];
}

function journalSeries(reader: Reader): Promise<InvoiceFigures['series']> {
  return reader
    .db(Entries)
    .aggregate([
      { $group: { _id: { year: '$year', sequence: '$sequence' } } },
      { $group: { _id: '$_id.year', allocated: { $max: '$_id.sequence' }, found: { $sum: 1 } } },
      { $set: { name: { $concat: ['Yevmiye ', { $toString: '$_id' }] } } },
    ]);
}

function gapsIn(series: InvoiceFigures['series']): string[] {
  return series
    .filter(({ allocated, found }) => allocated !== found)
    .map(({ name, allocated, found }) => `${name}: ${allocated} numara verilmiş, ${found} belge bulundu`);
}
