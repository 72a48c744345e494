import type { InvoiceFigures, issuingApi, MonthOfTrade, Reply } from '@ta/contracts';
import { endOfMonth, formatSums, money, monthOf, type BusinessDate, type Money } from '@ta/domain';
import type { Filter, Reader } from '@ta/service-kit';
import { Documents, LIRA_PATHS, type DocumentRecord } from '../documents/document.model';

type Recount = Omit<Reply<typeof issuingApi.getInvoiceFigures>, 'head' | 'series'>;
type Which = Filter<DocumentRecord>;

async function figuresOf(reader: Reader, filter: Which): Promise<InvoiceFigures> {
  const count = await reader.db(Documents).count(filter);
  return { count, ...formatSums(await reader.db(Documents).sum(filter, LIRA_PATHS)) };
}

export async function sumMonth(reader: Reader, firstDay: BusinessDate): Promise<MonthOfTrade> {
  const filter: Which = {
    type: 'invoice',
    status: 'issued',
    postedOn: { $gte: firstDay, $lte: endOfMonth(firstDay) },
  };
  return {
    month: monthOf(firstDay),
    sale: await figuresOf(reader, { ...filter, direction: 'sale' }),
    purchase: await figuresOf(reader, { ...filter, direction: 'purchase' }),
  };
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
