import { Controller } from '@nestjs/common';
import {
  MAX_PAGE_SIZE,
  openItemsApi as api,
  type Input,
  type InvoicePayments,
  type OpenItem,
  type Reply,
} from '@ta/contracts';
import { abs, money, sumBy } from '@ta/domain';
import { Handles, notFound, type Context } from '@ta/service-kit';
import { getParty } from '../parties/party-copies';
import { SETTLING } from '../payments/payment-rules';
import {
  isDebt,
  NOT_A_REVERSAL,
  OLDEST_DUE_FIRST,
  OpenItems,
  presentForeign,
  presentSettlements,
  stillOpen,
} from './open-item.model';

@Controller()
export class OpenItemsController {
  @Handles(api.listOpenItems)
  async list(
    ctx: Context,
    { params, query }: Input<typeof api.listOpenItems>,
  ): Promise<Reply<typeof api.listOpenItems>> {
    await Promise.all([getParty(ctx, params.id), ctx.freshen('sales')]);
    const { accounts, side } = SETTLING[query.direction];
    const inLira = query.currency === 'TRY';
    const currencies = inLira ? [query.currency, { $ne: query.currency }] : [query.currency];
    const filters = accounts.flatMap((account) =>
      currencies.map((currency) => ({ ...stillOpen(params.id, account, side), currency })),
    );
    const store = ctx.db(OpenItems);
    const [found, total, { open }] = await Promise.all([
      Promise.all(filters.map((each) => store.find(each, { sort: OLDEST_DUE_FIRST, limit: MAX_PAGE_SIZE }))),
      store.count({ $or: filters }),
      store.sum({ $or: filters }, { open: inLira ? 'open' : 'foreign.open' }),
    ]);
    const items = found.flat().map((item): OpenItem => {
      const { _id: id, account, source, date, dueDate } = item;
      const figures = (!inLira && item.foreign) || item;
      return {
        id,
        account,
        source,
        date,
        dueDate,
        settledBy: query.direction,
        amount: money.format(abs(figures.amount)),
        open: money.format(abs(figures.open)),
        foreign: presentForeign(item),
      };
    });
    return { items: items.slice(0, MAX_PAGE_SIZE), total, open: money.format(abs(open)) };
  }

  @Handles(api.getInvoicePayments)
  async ofInvoice(ctx: Context, { params }: Input<typeof api.getInvoicePayments>): Promise<InvoicePayments> {
    const [found] = await paymentsOf(ctx, [params.id]);
    if (!found) throw notFound('Fatura');
    return found;
  }

  @Handles(api.listInvoicePayments)
  async ofInvoices(
    ctx: Context,
    { query }: Input<typeof api.listInvoicePayments>,
  ): Promise<{ items: InvoicePayments[] }> {
    return { items: await paymentsOf(ctx, query.ids) };
  }
}

async function paymentsOf(ctx: Context, invoiceIds: string[]): Promise<InvoicePayments[]> {
  await ctx.freshen('sales');
  const items = await ctx
    .db(OpenItems)
    .find({ 'source.id': { $in: invoiceIds }, 'source.type': { $ne: 'payment' }, ...NOT_A_REVERSAL });
  return items.map((item) => {
    const settlements = presentSettlements(item);
    return {
      invoiceId: item.source.id,
      partyId: item.partyId,
      settledBy: item.side === 'debit' ? 'in' : 'out',
      payable: money.format(abs(item.amount)),
      paid: money.format(sumBy(settlements, ({ amount }) => money.parse(amount))),
      open: money.format(abs(item.open)),
      foreign: presentForeign(item),
      isOverdue: item.open !== 0n && isDebt(item) && item.dueDate < ctx.today(),
      settlements,
    };
  });
}
