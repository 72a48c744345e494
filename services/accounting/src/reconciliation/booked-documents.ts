import { salesMonthEndApi, type BookedDocument } from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import type { Context } from '@ta/service-kit';

/** The invoices and returns that sales says were posted or cancelled in a period. */
export async function* bookedDocuments(
  ctx: Context,
  period: { from?: BusinessDate; to: BusinessDate },
): AsyncGenerator<BookedDocument> {
  let after: string | undefined;
  do {
    const page = await ctx.call(salesMonthEndApi.listBookedDocuments, { query: { ...period, after } });
    yield* page.items;
    after = page.next ?? undefined;
  } while (after);
}
