import type { Money, Quantity } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { StockDocuments, type StockDocumentRecord } from '../stock-documents/stock-document.model';
import { Moves } from '../stock/move.model';

/** What one warehouse held of one product at the start. */
export interface OpeningLine {
  itemId: string;
  warehouseId: string;
  quantity: Quantity;
  value: Money;
}

export const shelfOf = ({ itemId, warehouseId }: Pick<OpeningLine, 'itemId' | 'warehouseId'>): string =>
  `${itemId}:${warehouseId}`;

export type StandingLine = OpeningLine & { document: StockDocumentRecord };

/** By shelf, the lines of opening documents that were not reversed, whether imported or typed in. */
export async function readStandingLines(
  reader: Reader,
  itemIds: string[],
): Promise<Map<string, StandingLine[]>> {
  const moves = await reader.db(Moves).find({ itemId: { $in: itemIds }, 'source.type': 'opening' });
  const documents = await reader.db(StockDocuments).mapByIds(moves.map(({ source }) => source.id));
  const lines = moves.flatMap(({ itemId, warehouseId, quantity, value, source }) => {
    const document = documents.get(source.id);
    return document && !document.reversal ? { itemId, warehouseId, quantity, value, document } : [];
  });
  return Map.groupBy(lines, shelfOf);
}
