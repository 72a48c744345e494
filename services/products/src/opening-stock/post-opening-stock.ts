import { MAX_STOCK_DOCUMENT_LINES } from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import { newId, type Transaction } from '@ta/service-kit';
import { enterStockDocument } from '../stock-documents/post-stock-document';
import { linesOf } from '../stock-documents/read-stock-documents';
import { undoStockDocument } from '../stock-documents/reverse-stock-document';
import { moveIdOf } from '../stock/move.model';
import { readStandingLines, shelfOf, type OpeningLine } from './opening-lines';

/**
 * Makes these the opening stock of their shelves. A document never changes, so one with a line to correct is reversed
 * and its other lines are entered again. The new ones come first, since the goods may have been sold meanwhile.
 */
export async function postOpeningStock(
  tx: Transaction,
  date: BusinessDate,
  wanted: OpeningLine[],
): Promise<void> {
  const shelves = new Set(wanted.map(shelfOf));
  const standing = await readStandingLines(
    tx,
    wanted.map(({ itemId }) => itemId),
  );
  const outdated = new Map(
    [...shelves]
      .flatMap((shelf) => standing.get(shelf) ?? [])
      .map(({ document }) => [document._id, document]),
  );
  const lines = wanted.filter(({ quantity }) => quantity > 0n);
  for (const id of outdated.keys()) {
    lines.push(...(await linesOf(tx, id)).filter((line) => !shelves.has(shelfOf(line))));
  }

  for (const [warehouseId, here] of Map.groupBy(lines, (line) => line.warehouseId)) {
    for (let from = 0; from < here.length; from += MAX_STOCK_DOCUMENT_LINES) {
      const head = { _id: newId(), type: 'opening', date, warehouseId, toWarehouseId: null } as const;
      const byLine = here
        .slice(from, from + MAX_STOCK_DOCUMENT_LINES)
        .map(({ itemId, quantity, value }, line) => [
          {
            _id: moveIdOf({ documentId: head._id, line }),
            itemId,
            warehouseId,
            quantity,
            reason: head.type,
            worth: { amount: value, atAverage: false },
          },
        ]);
      await enterStockDocument(tx, head, byLine, 'Dosyadan aktarıldı');
    }
  }
  for (const document of outdated.values()) {
    await undoStockDocument(tx, document, { date, reason: 'Düzeltilen dosyayla yeniden aktarıldı' });
  }
}
