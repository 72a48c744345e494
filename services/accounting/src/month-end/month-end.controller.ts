import { Controller } from '@nestjs/common';
import {
  monthEndApi as api,
  type ClosingCalendar,
  type Input,
  type MonthEntries,
  type MonthReview,
} from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { daysOf } from '../periods/months';
import { freshenBooks } from '../postings/subscriptions';
import { reconcile } from '../reconciliation/reconcile';
import { readCalendar } from './calendar';
import { postMonthEntries, readMonthEntries } from './month-entries';
import { readReminders } from './reminders';

@Controller()
export class MonthEndController {
  @Handles(api.getClosingCalendar)
  async calendar(ctx: Context, { query }: Input<typeof api.getClosingCalendar>): Promise<ClosingCalendar> {
    await freshenBooks(ctx);
    return readCalendar(ctx, ctx.today(), query.year);
  }

  @Handles(api.reviewMonth)
  async review(ctx: Context, { params: { month } }: Input<typeof api.reviewMonth>): Promise<MonthReview> {
    return { ...(await reconcile(ctx, daysOf(month).to)), reminders: await readReminders(ctx, month) };
  }

  @Handles(api.getMonthEntries)
  async entries(ctx: Context, { params }: Input<typeof api.getMonthEntries>): Promise<MonthEntries> {
    await freshenBooks(ctx);
    return ctx.snapshot((reader) => readMonthEntries(reader, params.month));
  }

  @Handles(api.postMonthEntries)
  post(ctx: Context, { params, body }: Input<typeof api.postMonthEntries>): Promise<MonthEntries> {
    return postMonthEntries(ctx, params.month, body.kinds);
  }
}
