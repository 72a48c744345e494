import {
  DocumentCancelled,
  isIncoming,
  postedOn,
  type Cancellation,
  type CancellationInput,
  type TradeDocument,
} from '@ta/contracts';
import { formatDate, type BusinessDate } from '@ta/domain';
import { invalidField, type Context, type Reader } from '@ta/service-kit';
import { updateSources } from '../chain/follow';
import { findFollowers, loadSources } from '../chain/lineage';
import { Documents, getDocument, nameOf, type DocumentFacts } from '../documents/document.model';
import { presentDocument } from '../documents/present';
import { saveDocument } from '../documents/save-document';
import { checkAction } from '../documents/states';
import { returnToInbox } from '../e-inbox/inbox.model';
import { checkMonthIsOpen } from '../month-lock/month-lock';
import { releaseDate } from '../series/numbering';
import { checkWarehouseInUse } from '../warehouses/warehouses';
import { commandWithGoods } from './attempts';
import { effectsOf, reversedGoodsOf } from './effects';

export function cancelDocument(ctx: Context, id: string, input: CancellationInput): Promise<TradeDocument> {
  // A second cancellation waits here, so that it is told the truth and not that stock has run out.
  return ctx.runtime.repeats.take(`cancel:${id}`, async () => {
    await ctx.applyAnnounced();
    const stored = await getDocument(ctx, id);
    const earliest = await earliestCancellationOf(ctx, stored);
    const latest = earliest > ctx.today() ? earliest : ctx.today();
    const date = input.date ?? latest;
    // It would read as cancelled and free its remainders while its debt and its goods still stood.
    if (date > latest)
      throw invalidField('date', `İptal tarihi ${formatDate(latest)} tarihinden sonra olamaz`);
    const cancellation = { date, reason: input.reason };
    const goods = reversedGoodsOf(stored, await loadSources(ctx, stored));

    return commandWithGoods(ctx, {
      date,
      goods,
      check: () => checkCancellable(ctx, stored, cancellation),
      async commit(tx, attempt) {
        const current = await getDocument(tx, id);
        // The goods above are those of the lines as they were read, which a draft could have changed since.
        await checkCancellable(tx, stored.status === 'draft' ? stored : current, cancellation);
        await attempt?.claim(tx);

        const record = await saveDocument(tx, {
          ...current,
          status: 'cancelled',
          cancellation,
          changedAfter: tx.head(),
        });
        tx.emit(DocumentCancelled, { ...effectsOf(record, goods, attempt?.id ?? null), cancellation });
        tx.audit({
          action: `${record.type}.cancelled`,
          recordId: id,
          summary: `${nameOf(record)} ${formatDate(date)} tarihiyle iptal edildi: ${input.reason}`,
        });
        // Our own keeps its number, so only the other side's can be entered again.
        if (isIncoming(record)) await returnToInbox(tx, id);
        await releaseDate(tx, record, ctx.today());
        await updateSources(tx, record, await loadSources(tx, record));
        return presentDocument(record);
      },
    });
  });
}

/** A document cannot end before it began, nor while one that was made from it still stood. */
async function earliestCancellationOf(reader: Reader, document: DocumentFacts): Promise<BusinessDate> {
  const last = await reader
    .db(Documents)
    .findOne(
      { sourceIds: document._id, status: 'cancelled' },
      { sort: { 'cancellation.date': -1 }, omit: ['lines'] },
    );
  return last?.cancellation?.date ?? postedOn(document);
}

async function checkCancellable(
  reader: Reader,
  document: DocumentFacts,
  { date }: Cancellation,
): Promise<void> {
  checkAction('cancel', document, await findFollowers(reader, [document._id]));
  await checkWarehouseInUse(reader, document);
  await checkMonthIsOpen(reader, document, 'iptal edilemez');
  const earliest = await earliestCancellationOf(reader, document);
  if (date < earliest)
    throw invalidField('date', `İptal tarihi ${formatDate(earliest)} tarihinden önce olamaz`);
}
