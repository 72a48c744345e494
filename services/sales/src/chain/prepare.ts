import {
  MAX_DOCUMENT_LINES,
  NEXT_TYPES,
  postedOn,
  type DocumentContent,
  type DocumentLine,
  type DocumentLineInput,
  type DocumentType,
  type LineRef,
  type PreparedDocument,
} from '@ta/contracts';
import { fromBaseQuantity, min, money, quantity, sumBy, vatRateOn, type Money } from '@ta/domain';
import { conflict, type Context } from '@ta/service-kit';
import { getDocument, kindNameOf, nameOf, type DocumentFacts } from '../documents/document.model';
import { draftFrom } from '../documents/drafts';
import { contentOf, presentDocument } from '../documents/present';
import { discountShareOf, parseAmounts } from '../documents/pricing';
import { checkAction } from '../documents/states';
import { WarehouseCopies } from '../warehouses/warehouses';
import { loadLineage, type Lineage } from './lineage';
import { limitOf } from './sources';

export async function preview(ctx: Context, content: DocumentContent): Promise<PreparedDocument> {
  const { draft, lineage } = await draftFrom(ctx, content);
  return {
    // Left unset, the due date goes on following the date.
    content: { ...contentOf(draft), dueDate: content.dueDate ?? null },
    preview: { ...presentDocument(draft), id: '' },
    limits: draft.lines.map(({ source }) => {
      const limit = limitOf(source, lineage);
      return limit === null ? null : quantity.format(limit);
    }),
  };
}

export async function prepareCopy(ctx: Context, id: string): Promise<PreparedDocument> {
  const original = await getDocument(ctx, id);
  checkAction('copy', original);
  const content = contentOf(original);
  const date = ctx.today();
  const lines = content.lines.map((line) => ({
    ...line,
    source: null,
    vatRate: line.vatRate && vatRateOn(line.vatRate, date),
  }));
  const warehouse = content.warehouseId ? await WarehouseCopies.findOne(ctx, content.warehouseId) : undefined;
  const fresh = {
    ...{ date, postingDate: null, dueDate: null, supplierNumber: null, lines },
    warehouseId: warehouse?.isArchived === false ? warehouse.id : null,
  };
  const prepared = await preview(ctx, { ...content, ...fresh });
  // The original's rate belongs to the original's day.
  return { ...prepared, content: { ...prepared.content, exchangeRate: null } };
}

const refsOf = ({ _id, lines }: DocumentFacts): LineRef[] =>
  lines.map((_, line) => ({ documentId: _id, line }));

/** The documents whose remainders the next one takes. Goods that were delivered are invoiced from their note. */
export function sourcesFor(document: DocumentFacts, type: DocumentType, lineage: Lineage): DocumentFacts[] {
  if (!NEXT_TYPES[document.type].includes(type)) return [];
  const hasRemainder = (source: DocumentFacts): boolean =>
    refsOf(source).some((ref) => lineage.remainingOf(ref) > 0n);
  const followers = type === 'invoice' ? lineage.followersOf(document._id) : [];
  const deliveries = followers.filter((follower) => follower.type === 'delivery' && hasRemainder(follower));
  return deliveries.length > 0 ? deliveries : [document].filter(hasRemainder);
}

/** The next document of one or several, with only what remains of them. */
export async function prepareNext(
  ctx: Context,
  ids: readonly string[],
  type: DocumentType,
): Promise<PreparedDocument> {
  const documents = await Promise.all(ids.map((id) => getDocument(ctx, id)));
  const lineage = await loadLineage(ctx, documents);
  const sources = new Map<string, DocumentFacts>();
  for (const document of documents) {
    const found = sourcesFor(document, type, lineage);
    if (found.length === 0) {
      const next = kindNameOf({ ...document, type });
      throw conflict(
        'document/nothing-remains',
        `${nameOf(document)} üzerinde ${next} düzenlenebilecek satır yok.`,
      );
    }
    for (const source of found) sources.set(source._id, source);
  }
  return prepareFrom(ctx, [...sources.values()], type, lineage);
}

async function prepareFrom(
  ctx: Context,
  sources: readonly DocumentFacts[],
  type: DocumentType,
  lineage: Lineage,
): Promise<PreparedDocument> {
  const { direction, partyId, currency, exchangeRate, pricesIncludeVat } = contentOf(
    sources[0] as DocumentFacts,
  );
  if (sources.some((source) => source.pricesIncludeVat !== pricesIncludeVat)) {
    throw conflict(
      'document/mixed-prices',
      'Fiyatları KDV dahil ve KDV hariç olan belgeler birleştirilemez.',
    );
  }
  const lines = sources.flatMap(refsOf).flatMap((ref) => remainderOf(ref, lineage) ?? []);
  if (lines.length > MAX_DOCUMENT_LINES) {
    throw conflict(
      'document/too-many-lines',
      'Bir belgede en fazla 1.000 satır olabilir; belgeleri ayrı ayrı aktarın.',
    );
  }
  const date = sources.map(postedOn).reduce((latest, day) => (day > latest ? day : latest), ctx.today());
  const content = { type, direction, partyId, date, currency, exchangeRate, pricesIncludeVat, lines };

  const undiscounted = await preview(ctx, content);
  const subtotal = sumBy(undiscounted.preview.lines, (line) => money.parse(line.amount));
  const discount = min(
    subtotal,
    sumBy(sources, (source) => discountLeftOf(source, lineage)),
  );
  return discount === 0n ? undiscounted : preview(ctx, { ...content, discount: money.format(discount) });
}

/** In the source line's unit, or in the product's own once a pack has been broken. */
function remainderOf(source: LineRef, lineage: Lineage): DocumentLineInput | null {
  const remaining = lineage.remainingOf(source);
  if (remaining === 0n) return null;
  const { unitFactor, baseUnit } = lineage.getLine(source);
  const packs = fromBaseQuantity(remaining, quantity.parse(unitFactor));
  return packs === null
    ? { source, quantity: quantity.format(remaining), unit: baseUnit }
    : { source, quantity: quantity.format(packs) };
}

function discountLeftOf(source: DocumentFacts, lineage: Lineage): Money {
  const shareOf = (line: DocumentLine, { pricesIncludeVat }: DocumentFacts): Money =>
    discountShareOf({ ...parseAmounts(line), amount: money.parse(line.amount) }, pricesIncludeVat);
  const given = sumBy(lineage.followersOf(source._id), (follower) =>
    sumBy(follower.lines, (line) => (line.source?.documentId === source._id ? shareOf(line, follower) : 0n)),
  );
  return source.discount - min(given, source.discount);
}
