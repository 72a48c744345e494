import { Controller } from '@nestjs/common';
import {
  paymentsApi as api,
  type Input,
  type Payment,
  type PaymentDirection,
  type Reply,
} from '@ta/contracts';
import { money } from '@ta/domain';
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { allocatePayment } from './allocate-payment';
import { Payments, PaymentTotals, presentPayment, summarisePayment } from './payment.model';
import { recordPayment } from './record-payment';
import { reversePayment } from './reverse-payment';

@Controller()
export class PaymentsController {
  @Handles(api.createPayment)
  create(ctx: Context, { body }: Input<typeof api.createPayment>): Promise<Payment> {
    return recordPayment(ctx, body);
  }

  @Handles(api.allocatePayment)
  allocate(ctx: Context, { params }: Input<typeof api.allocatePayment>): Promise<Payment> {
    return allocatePayment(ctx, params.id);
  }

  @Handles(api.reversePayment)
  reverse(ctx: Context, { params, body }: Input<typeof api.reversePayment>): Promise<Payment> {
    return ctx.command((tx) => reversePayment(tx, params.id, body));
  }

  @Handles(api.listPayments)
  async list(
    ctx: Context,
    { query }: Input<typeof api.listPayments>,
  ): Promise<Reply<typeof api.listPayments>> {
    const { q, direction, method, partyId } = query;
    const where = {
      ...searchFilter(q),
      ...(direction && { direction }),
      ...(method && { method }),
      ...(partyId && { partyId }),
    };
    // A reversed payment is listed, and adds to neither total.
    const by = { $cond: ['$reversal.date', null, '$direction'] };
    const tallies = await PaymentTotals.sumBy(ctx, where, query, by);
    const totalOf = (wanted: PaymentDirection): string =>
      money.format(tallies.find(({ _id }) => _id === wanted)?.amount ?? 0n);
    const total = PaymentTotals.addUp(tallies).count;
    const filter = PaymentTotals.matching(where, query);
    const sorts = { date: 'date', amount: 'amount' };
    const page = await listPage(ctx.db(Payments), { query, filter, sorts, total }, summarisePayment);
    return { ...page, totals: { in: totalOf('in'), out: totalOf('out') } };
  }

  @Handles(api.getPayment)
  async get(ctx: Context, { params }: Input<typeof api.getPayment>): Promise<Payment> {
    const [payment] = await Promise.all([
      ctx.db(Payments).get(params.id, 'Ödeme kaydı'),
      ctx.freshen('sales'),
    ]);
    return presentPayment(ctx, payment);
  }
}
