import type { DocumentKind } from '@ta/contracts';
import { formatMonth, monthOf, type BusinessDate } from '@ta/domain';
import { conflict, defineModel, field, headOf, type Context, type Reader } from '@ta/service-kit';
import { kindNameOf } from '../documents/document.model';
import { isPosted } from '../issuing/effects';

/** The last month that accounting has locked, under the company's id. */
export const MonthLocks = defineModel('monthLocks', { through: field.nullable(field.text()) });

/** Returns a position in the sales feed after which no event is dated in a locked month. */
export async function lockMonths(ctx: Context, through: string | null): Promise<number> {
  await ctx.write((tx) => tx.db(MonthLocks).save({ _id: tx.companyId, through }));
  // Read after the commit, which documents that were just ahead of the lock may have shared.
  return headOf(ctx);
}

/** Quotes and orders never reach the books, so no lock concerns them. */
export async function checkMonthIsOpen(
  reader: Reader,
  kind: DocumentKind,
  date: BusinessDate,
  cannot: string,
): Promise<void> {
  if (!isPosted(kind)) return;
  const through = (await reader.db(MonthLocks).findById(reader.companyId))?.through;
  if (!through || monthOf(date) > through) return;
  throw conflict(
    'period/locked',
    `${formatMonth(date)} dönemi kapalı olduğu için bu aya ait ${kindNameOf(kind)} ${cannot}. Kayıtlar ${formatMonth(through)} sonuna kadar kilitli.`,
    'date',
  );
}
