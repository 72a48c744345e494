import { MAX_SOURCE_DOCUMENTS, type InboxHold, type InboxMatch, type LineRef } from '@ta/contracts';
import { abs, money, perUnit, quantity, toBaseQuantity, type Quantity } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { baseQuantityOf, keyOf, loadLineage } from '../../chain/lineage';
import { Documents, plainNumberOf, type DocumentFacts } from '../../documents/document.model';
import { block, hold } from '../figures/holds';
import type { FiguredLine } from '../figures/line-figures';
import type { InboxEntry, Side } from '../inbox.model';

export interface MatchedLine extends FiguredLine {
  match: InboxMatch | null;
}

export interface Sources {
  documents: DocumentFacts[];
  /** For each line, the earlier one that it continues or returns. */
  refs: (LineRef | null)[];
  holds: InboxHold[];
}

export const NO_SOURCES: Sources = { documents: [], refs: [], holds: [] };

export function matchSources(
  reader: Reader,
  entry: InboxEntry,
  side: Side,
  partyId: string,
  lines: MatchedLine[],
): Promise<Sources> {
  return (side.type === 'return' ? findReturned : findDelivered)(reader, entry, side, partyId, lines);
}

const findReturned: typeof matchSources = async (reader, { invoice }, { direction }, partyId, lines) => {
  const numbers = invoice.returnedNumbers;
  const byNumber =
    direction === 'sale'
      ? { sortNumber: { $in: numbers } }
      : { supplierKey: { $in: numbers.map((number) => `${partyId}:${plainNumberOf(number)}`) } };
  const original = await reader
    .db(Documents)
    .findOne({ type: 'invoice', direction, status: 'issued', partyId, ...byNumber });
  const refs = original ? await takeFrom(reader, [original], lines) : [];
  if (original && lines.every(({ match }, index) => !match?.unitFactor || refs[index])) {
    return { documents: [original], refs, holds: [] };
  }
  const cause = original
    ? `${original.supplierNumber ?? original.number ?? ''} numaralı faturada, iade edilen ürünlerden bu kadar kalmamış.`
    : `İade edilen fatura (${numbers.join(', ') || 'numarası yazılmamış'}) bu carinin kesinleşmiş faturaları arasında yok.`;
  const fault =
    direction === 'sale'
      ? hold('source', `${cause} Taslak, faturaya bağlanmadan kendi fiyatlarıyla oluşturulur.`)
      : block('source', `${cause} Alış iadesi faturasız kaydedilemez; önce o faturayı işleyin.`);
  return { ...NO_SOURCES, holds: [fault] };
};

/** Goods that came or went on a delivery note must not move again with their invoice. */
const findDelivered: typeof matchSources = async (reader, entry, { direction }, partyId, lines) => {
  const { despatchNumbers, date } = entry.invoice;
  const open = await reader
    .db(Documents)
    .find(
      { isOpen: true, type: 'delivery', direction, partyId, date: { $lte: date } },
      { sort: { date: 1, _id: 1 }, limit: MAX_SOURCE_DOCUMENTS },
    );
  const named = open.filter(({ supplierNumber, number }) =>
    despatchNumbers.map(plainNumberOf).includes(plainNumberOf(supplierNumber ?? number ?? '')),
  );
  const has = (note: DocumentFacts, { match }: MatchedLine): boolean =>
    note.lines.some(({ kind, productId }) => kind === 'goods' && productId === match?.product?.id);
  const documents = (named.length > 0 ? named : open).filter((note) => lines.some((line) => has(note, line)));
  if (documents.length === 0 || entry.skipsDeliveries) return { ...NO_SOURCES, documents };

  const refs = await takeFrom(
    reader,
    documents.filter(({ currency }) => currency === entry.invoice.currency),
    lines,
  );
  const loose = lines.find(
    (line, index) => line.match?.unitFactor && !refs[index] && documents.some((note) => has(note, line)),
  );
  const reason = `${loose?.stated.name ?? ''} faturalanmamış bir irsaliyede de var, ama miktarı ya da para birimi tutmadığı için ona bağlanamadı. Aynı malsa stok iki kez işlenir.`;
  return { documents, refs, holds: loose ? [hold('source', reason)] : [] };
};

/** Gives each line the earlier line of its product, with enough left, that is nearest in price. */
async function takeFrom(
  reader: Reader,
  documents: DocumentFacts[],
  lines: MatchedLine[],
): Promise<(LineRef | null)[]> {
  const lineage = await loadLineage(reader, documents);
  const earlier = Map.groupBy(
    documents.flatMap(({ _id, lines: own }) =>
      own.map((line, index) => ({ line, ref: { documentId: _id, line: index } })),
    ),
    ({ line }) => line.productId ?? line.account,
  );
  const taken = new Map<string, Quantity>();
  return lines.map(({ match, quantity: count, amount, vatRate }) => {
    const wanted = match?.unitFactor && toBaseQuantity(count, quantity.parse(match.unitFactor));
    if (!match || !wanted) return null;
    const [nearest] = (earlier.get(match.product?.id ?? match.account) ?? [])
      .filter(({ ref }) => lineage.remainingOf(ref) - (taken.get(keyOf(ref)) ?? 0n) >= wanted)
      .map(({ line, ref }) => ({
        ref,
        isOtherRate: Number(line.vatRate) * 100 !== Number(vatRate),
        distance: abs(perUnit(money.parse(line.net), baseQuantityOf(line)) - perUnit(amount, wanted)),
      }))
      .sort((a, b) => Number(a.isOtherRate) - Number(b.isOtherRate) || Number(a.distance - b.distance));
    if (nearest) taken.set(keyOf(nearest.ref), (taken.get(keyOf(nearest.ref)) ?? 0n) + wanted);
    return nearest?.ref ?? null;
  });
}
