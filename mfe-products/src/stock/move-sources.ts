import { allOf, STOCK_DOCUMENT_NAMES, type SourceDocument, type StockMove } from '@ta/contracts';
import { isZero, useCan } from '@ta/ui';
import { COUNTS, STOCK_DOCUMENTS } from '../paths';

const TRADE_NAMES = {
  'sale-delivery': 'Sevk',
  'sale-invoice': 'Satış',
  'sale-return': 'Satış iadesi',
  'purchase-delivery': 'Mal kabulü',
  'purchase-invoice': 'Alış',
  'purchase-return': 'Alış iadesi',
};

export const MOVE_NAMES = {
  ...TRADE_NAMES,
  ...STOCK_DOCUMENT_NAMES,
  count: 'Sayım farkı',
  'work-order': 'Üretim',
};

export function nameOfMove({ source, quantity, isFreight }: StockMove): string | undefined {
  if (source.cancellation) return 'İptal';
  if (isFreight) return 'Nakliye payı';
  if (isZero(quantity)) return source.type === 'work-order' ? 'Maliyet farkı' : 'Fiyat farkı';
  return (MOVE_NAMES as Partial<Record<SourceDocument['type'], string>>)[source.type];
}

/** The page of the document behind a move, if the user may open it. */
export function useSourcePath(): (move: StockMove) => string | undefined {
  const maySeeTrade = useCan()(allOf('sales:view'));
  return ({ source: { type, id } }) => {
    if (type in STOCK_DOCUMENT_NAMES) return `${STOCK_DOCUMENTS}/${id}`;
    if (type === 'count') return `${COUNTS}/${id}`;
    if (type === 'work-order') return `/modules/production/orders/${id}`;
    return type in TRADE_NAMES && maySeeTrade ? `/sales/${id}` : undefined;
  };
}
