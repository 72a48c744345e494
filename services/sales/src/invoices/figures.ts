import type { Direction, InvoiceFigures, issuingApi, MonthOfTrade, Reply } from '@ta/contracts';
import { endOfMonth, formatSums, money, monthOf, type BusinessDate, type Money } from '@ta/domain';
import type { Filter, Reader } from '@ta/service-kit';
import { Documents, DocumentTotals, type DocumentRecord } from '../documents/document.model';

type Recount = Omit<Reply<typeof issuingApi.getInvoiceFigures>, 'head' | 'series'>;
type Which = Filter<DocumentRecord>;

async function figuresOf(reader: Reader, filter: Which): Promise<InvoiceFigures> {
  const { count, ...sums } = await DocumentTotals.recount(reader, filter);
  return { count, ...formatSums(sums) };
}

export async function sumMonth(reader: Reader, firstDay: BusinessDate): Promise<MonthOfTrade> {
  const [from, to] = [firstDay, endOfMonth(firstDay)];
  const issued = { type: 'invoice', status: 'issued' } as const;
  const by = '$direction';
  // An invoice counts in the month of its posting date, where it has one.
  const parts = await Promise.all([
    DocumentTotals.group(reader, { where: { ...issued, postingDate: null }, period: { from, to }, by }),
    DocumentTotals.group(reader, { where: { ...issued, postingDate: { $gte: from, $lte: to } }, by }),
  ]);
  const figuresIn = (direction: Direction): InvoiceFigures => {
    const total = DocumentTotals.addUp(parts.flat().filter(({ _id }) => _id === direction));
    return { count: total.count, ...formatSums(total) };
  };
  return { month: monthOf(firstDay), sale: figuresIn('sale'), purchase: figuresIn('purchase') };
}

/** What the books should hold on a date, counted from the documents alone. */
export async function recountDocuments(reader: Reader, date: BusinessDate): Promise<Recount> {
  const issued: Which = { status: { $ne: 'draft' }, postedOn: { $lte: date } };
  const cancelled: Which = { status: 'cancelled', 'cancellation.date': { $lte: date } };
  return {
    ...(await figuresByKind(reader, issued)),
    cancelled: await figuresByKind(reader, cancelled),
    receivedNotInvoiced: money.format(
      (await receivedOf(reader, issued)) - (await receivedOf(reader, cancelled)),
    ),
  };
}

async function figuresByKind(reader: Reader, filter: Which): Promise<Recount['cancelled']> {
  return {
    sale: await figuresOf(reader, { ...filter, type: 'invoice', direction: 'sale' }),
    purchase: await figuresOf(reader, { ...filter, type: 'invoice', direction: 'purchase' }),
    saleReturn: await figuresOf(reader, { ...filter, type: 'return', direction: 'sale' }),
    purchaseReturn: await figuresOf(reader, { ...filter, type: 'return', direction: 'purchase' }),
  };
}

async function receivedOf(reader: Reader, filter: Which): Promise<Money> {
  const purchases: Which = { ...filter, type: { $in: ['delivery', 'invoice'] }, direction: 'purchase' };
  return (await reader.db(Documents).sum(purchases, { value: 'received' })).value;
}
