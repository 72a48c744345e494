import { Refusal } from '@ta/contracts';
import { addDays, businessDateAt, type BusinessDate } from '@ta/domain';
import { CompanyCopies, conflict, isDatabaseOutage, type Context, type Job } from '@ta/service-kit';
import * as z from 'zod';
import { getDocument, nameOf } from '../documents/document.model';
import { createDocument } from '../issuing/issue-document';
import { dateAfter, Recurrences, type RecurrenceRecord } from './recurrence.model';

export const RecurringSettings = z.object({
  TA_RECURRING_INTERVAL_MS: z.coerce.number().int().positive().default(60_000),
});

/** One that is late is dated today, since a series cannot go back in date. */
async function makeNext(ctx: Context, recurrence: RecurrenceRecord, date: BusinessDate): Promise<void> {
  const { _id, documentId, made, content, issue } = recurrence;
  try {
    const model = await getDocument(ctx, documentId);
    if (model.status === 'cancelled') {
      throw conflict(
        'recurrence/model-cancelled',
        `Tekrarlanan ${nameOf(model)} iptal edildi; bu tekrarı durdurup doğru faturadan yenisini kurun.`,
      );
    }
    await createDocument(ctx, { ...content, date, issue }, async (tx) => {
      // In the invoice's own transaction, so that neither a crash nor another replica can make it twice.
      const moved = await tx
        .db(Recurrences)
        .update(
          { _id, made },
          { $set: { made: made + 1, nextDate: dateAfter(recurrence, made + 1), problem: null } },
        );
      if (moved === 0) throw conflict('recurrence/changed', 'Bu dönemin faturası zaten oluşturulmuş');
    });
  } catch (error) {
    if (isDatabaseOutage(error as Error)) throw error;
    // Nothing else is thrown on, or one company's fault would hold up every schedule behind it.
    const problem = error instanceof Refusal ? error.message : 'Beklenmeyen bir hata oluştu';
    if (problem === recurrence.problem) return;
    if (!(error instanceof Refusal))
      ctx.log.error({ err: error, recurrence: _id }, 'A recurring invoice failed');
    await ctx.write((tx) => tx.db(Recurrences).update({ _id, made }, { $set: { problem } }));
  }
}

export const makeDueInvoices: Job = {
  name: 'make-recurring-invoices',
  intervalMs: (ctx) => ctx.settings(RecurringSettings).TA_RECURRING_INTERVAL_MS,
  async run(platform: Context, stopping: AbortSignal): Promise<void> {
    // Some time zones are a day ahead; each company's own day decides below.
    const candidates = await platform.runtime
      .acrossCompanies(Recurrences)
      .find({ nextDate: { $lte: addDays(platform.today(), 1) } });
    for (const recurrence of candidates) {
      if (stopping.aborted) return;
      const ctx = platform.forCompany(recurrence.companyId);
      const company = await CompanyCopies.findOne(ctx, ctx.companyId);
      if (!company?.isActive) continue;
      const today = businessDateAt(ctx.now(), company.settings.timezone);
      if (recurrence.nextDate <= today) await makeNext(ctx, recurrence, today);
    }
  },
};
