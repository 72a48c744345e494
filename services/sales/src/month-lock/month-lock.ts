import { isPosted, postedOn, takesPostingDate, type DocumentKind } from '@ta/contracts';
import { formatMonth, monthOf } from '@ta/domain';
import { conflict, defineModel, field, headOf, type Context, type Reader } from '@ta/service-kit';
import { kindNameOf, type DocumentFacts } from '../documents/document.model';

/** The last month that accounting has locked, under the company's id. */
export const MonthLocks = defineModel('monthLocks', { through: field.nullable(field.text()) });

/** Returns a position in the sales feed after which no event is dated in a locked month. */
export async function lockMonths(ctx: Context, through: string | null): Promise<number> {
  await ctx.write((tx) => tx.db(MonthLocks).save({ _id: tx.companyId, through }));
  // Read after the commit, which documents that were just ahead of the lock may have shared.
  return headOf(ctx);
}

/** Quotes and orders never reach the books, so no lock concerns them. */
export async function lockedThroughFor(reader: Reader, kind: DocumentKind): Promise<string | null> {
  if (!isPosted(kind)) return null;
  return (await reader.db(MonthLocks).findById(reader.companyId))?.through ?? null;
}

export async function checkMonthIsOpen(
  reader: Reader,
  document: DocumentFacts,
  cannot: string,
): Promise<void> {
  const through = await lockedThroughFor(reader, document);
  const date = postedOn(document);
  if (!through || monthOf(date) > through) return;
  const remedy =
    document.status === 'draft' && takesPostingDate(document)
      ? ' Belgeyi kendi tarihiyle işlemek için açık bir aydan kayıt tarihi verin.'
      : '';
  throw conflict(
    'period/locked',
    `${formatMonth(date)} dönemi kapalı olduğu için bu aya ait ${kindNameOf(document)} ${cannot}. Kayıtlar ${formatMonth(through)} sonuna kadar kilitli.${remedy}`,
    document.postingDate ? 'postingDate' : 'date',
  );
}
