import { isPosted, postedOn, takesPostingDate } from '@ta/contracts';
import { formatDate, sumBy } from '@ta/domain';
import { conflict, type Reader } from '@ta/service-kit';
import { baseQuantityOf, keyOf, type Lineage } from '../chain/lineage';
import { limitOf } from '../chain/sources';
import {
  Documents,
  nameOf,
  plainNumberOf,
  sourceIdsOf,
  type DocumentFacts,
} from '../documents/document.model';

/**
 * A cancelled document counts in the books until its cancellation's date. One that replaces it, by taking the
 * same goods or the same supplier's number, must not begin before then, or both would count on the days between.
 */
export async function checkNoOverlap(reader: Reader, draft: DocumentFacts, lineage: Lineage): Promise<void> {
  const { partyId, direction, supplierNumber, lines } = draft;
  if (!isPosted(draft) || (!supplierNumber && sourceIdsOf(lines).length === 0)) return;
  const cancelledLater = await reader
    .db(Documents)
    .find(
      { status: 'cancelled', 'cancellation.date': { $gt: postedOn(draft) }, partyId, direction },
      { sort: { 'cancellation.date': -1 } },
    );
  const counting = cancelledLater.filter(
    (other) => isPosted(other) && other.cancellation?.date !== other.postedOn,
  );
  const replaced =
    counting.find((other) => hasSameNumber(other, draft)) ?? findTakerOfSameGoods(counting, draft, lineage);
  if (!replaced?.cancellation) return;

  const [path, which] = takesPostingDate(draft) ? ['postingDate', 'kayıt tarihi'] : ['date', 'tarihi'];
  throw conflict(
    'document/overlaps-cancelled',
    `${nameOf(replaced)} ${formatDate(replaced.cancellation.date)} tarihiyle iptal edildi. İkisi birden sayılmasın diye, yerine geçen belgenin ${which} bundan önce olamaz.`,
    path,
  );
}

function hasSameNumber(other: DocumentFacts, { type, supplierNumber }: DocumentFacts): boolean {
  if (other.type !== type || !other.supplierNumber || !supplierNumber) return false;
  return plainNumberOf(other.supplierNumber) === plainNumberOf(supplierNumber);
}

/** One of `others` without whose cancellation some source line would not have had enough left. */
function findTakerOfSameGoods(
  others: readonly DocumentFacts[],
  draft: DocumentFacts,
  lineage: Lineage,
): DocumentFacts | undefined {
  const takings = [...others, draft].flatMap((taker) =>
    taker.lines.flatMap((line) => (line.source ? { key: keyOf(line.source), taker, line } : [])),
  );
  const bySource = Map.groupBy(takings, ({ key }) => key);
  for (const { source } of draft.lines) {
    const limit = limitOf(source, lineage);
    if (!source || limit === null) continue;
    const taken = bySource.get(keyOf(source)) ?? [];
    if (sumBy(taken, ({ line }) => baseQuantityOf(line)) > limit) return taken[0]?.taker;
  }
  return undefined;
}
