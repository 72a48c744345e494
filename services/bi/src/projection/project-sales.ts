import {
  DocumentCancelled,
  DocumentIssued,
  NO_GROUP,
  type DocumentEffects,
  type Envelope,
} from '@ta/contracts';
import { money, quantity } from '@ta/domain';
import { eventsOf, type Transaction } from '@ta/service-kit';
import { FactBatch, type Heading } from './fact-batch';
import { Sellers } from './projection.model';

const earlierIdOf = ({ lines }: DocumentEffects): string | undefined =>
  lines.find(({ source }) => source)?.source?.documentId;

/** A sale is theirs who issued the first document of its chain, whoever delivers, invoices or takes it back. */
async function assignSellers(
  tx: Transaction,
  issued: { data: DocumentEffects; event: Envelope }[],
  cancelled: DocumentEffects[],
): Promise<Map<string, { sellerId: string }>> {
  const sales = issued.filter(({ data }) => data.direction === 'sale');
  const known = [...sales.flatMap(({ data }) => earlierIdOf(data) ?? []), ...cancelled.map(({ id }) => id)];
  const sellers = new Map(known.length > 0 ? await tx.db(Sellers).mapByIds(known) : []);
  const added = sales.map(({ data, event: { actor } }) => {
    const own = { sellerId: actor?.id ?? NO_GROUP, name: actor?.name ?? '' };
    const { sellerId, name } = sellers.get(earlierIdOf(data) ?? '') ?? own;
    const record = { _id: data.id, sellerId, name };
    sellers.set(data.id, record);
    return record;
  });
  await tx.db(Sellers).insert(...added);
  return sellers;
}

function addRevenue(facts: FactBatch, heading: Heading, { type, lines }: DocumentEffects): void {
  const isReturn = type === 'return';
  const sign = isReturn === Boolean(heading.source.cancellation) ? 1n : -1n;
  for (const { productId, inLira, baseQuantity } of lines) {
    const net = sign * money.parse(inLira.net);
    const soldQuantity = sign * quantity.parse(baseQuantity);
    facts.add(heading, productId, { net, soldQuantity, ...(isReturn && { returned: -net }) });
  }
}

/** The document gives the quantities and what a supplier charges; products announces every other value. */
function addGoods(facts: FactBatch, heading: Heading, { direction, goods }: DocumentEffects): void {
  for (const move of goods) {
    const sign = move.flow === 'in' ? 1n : -1n;
    const stockQuantity = sign * quantity.parse(move.quantity);
    facts.add(heading, move.productId, {
      stockQuantity,
      ...(direction === 'sale'
        ? { usedQuantity: -stockQuantity }
        : { stockValue: sign * money.parse(move.value ?? '0') }),
    });
  }
}

export async function projectSales(tx: Transaction, events: readonly Envelope[]): Promise<void> {
  const issued = eventsOf(DocumentIssued, events);
  const cancelled = eventsOf(DocumentCancelled, events).map(({ data }) => data);
  const sellers = await assignSellers(tx, issued, cancelled);

  const facts = new FactBatch();
  for (const document of [...issued.map(({ data }) => data), ...cancelled]) {
    const { id, source, effectiveDate: date, direction, type, partyId } = document;
    if (!source) continue;
    const sale = direction === 'sale' && { isSale: true, partyId, sellerId: sellers.get(id)?.sellerId };
    const heading = { source, date, ...sale };
    if (sale && type !== 'delivery') addRevenue(facts, heading, document);
    addGoods(facts, heading, document);
  }
  await facts.write(tx);
}
