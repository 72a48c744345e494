import type { EventData, InvoiceIssued } from '@ta/contracts';
import { money, quantity } from '@ta/domain';
import type { Transaction } from '@ta/service-kit';
import { releaseHold } from '../holds/release-hold';
import { defaultWarehouseId } from '../warehouses/warehouse.model';
import { recordMoves } from './record-moves';

/** Purchased goods enter at the line's net. Sold goods leave at cost, in place of their hold. */
export async function applyInvoice(tx: Transaction, invoice: EventData<typeof InvoiceIssued>): Promise<void> {
  const { id, number, date, direction, party, attemptId } = invoice;
  if (attemptId) await releaseHold(tx, attemptId, 'issued');

  const lines = invoice.lines
    .filter((line) => line.kind === 'goods')
    .map((line) => ({
      itemId: line.productId,
      warehouseId: defaultWarehouseId(tx),
      ...(direction === 'purchase'
        ? { quantity: quantity.parse(line.quantity), value: money.parse(line.net) }
        : { quantity: -quantity.parse(line.quantity), value: 0n }),
    }));
  if (lines.length === 0) return;
  await recordMoves(tx, {
    source: { type: `${direction}-invoice`, id, number },
    date,
    partyName: party.name,
    lines,
  });
}
