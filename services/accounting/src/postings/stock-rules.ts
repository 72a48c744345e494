import type { EventData, SourceDocument, StockCosted, StockReclassified, StockRevalued } from '@ta/contracts';
import { money } from '@ta/domain';
import { ACCOUNT } from '../chart/codes';
import type { Draft } from '../ledger/draft';
import { costAccountOf, perAccount, stockAccountOf, type ClassOf } from './stock-accounts';

type Costed = EventData<typeof StockCosted>;

const isPurchase = ({ type }: SourceDocument): boolean => type.startsWith('purchase');

function describeCost({ source, correction }: Costed): string {
  if (isPurchase(source)) return 'Belge tutarı ile stok maliyeti arasındaki fark';
  if (correction) return 'Geçmiş tarihli stok hareketinden doğan maliyet farkı';
  if (source.cancellation) return 'İptal edilen belgedeki malın maliyeti';
  return source.type === 'sale-return' ? 'İade alınan malın maliyeti' : 'Satılan malın maliyeti';
}

export function costEntry(costed: Costed, classOf: ClassOf): Draft {
  const { date, source, correction, lines } = costed;
  return {
    kind: correction || isPurchase(source) ? 'cost-correction' : 'cost',
    date,
    description: describeCost(costed),
    source,
    partyId: null,
    lines: perAccount(
      lines.flatMap(({ productId, cost }) => [
        { account: costAccountOf(classOf(productId)), amount: money.parse(cost) },
        { account: stockAccountOf(classOf(productId)), amount: -money.parse(cost) },
      ]),
    ),
  };
}

type Revalued = EventData<typeof StockRevalued>;

function describeRevaluation({ source, isFreight }: Revalued): string {
  if (isFreight)
    return source.cancellation
      ? 'İptal edilen faturanın masraf payı'
      : 'Stok maliyetine eklenen alış masrafı';
  return source.cancellation
    ? 'İptal edilen faturanın fiyat farkı'
    : 'İrsaliye ile fatura arasındaki fiyat farkı';
}

/** The invoice put freight on the clearing account, or its own price where the receipt had put another. */
export function priceDifferenceEntry(revalued: Revalued, classOf: ClassOf): Draft {
  const { date, source, amount, lines, isFreight } = revalued;
  const onStock = lines.map((line) => ({
    account: stockAccountOf(classOf(line.productId)),
    amount: money.parse(line.amount),
  }));
  return {
    kind: isFreight ? 'landed-cost' : 'price-difference',
    date,
    description: describeRevaluation(revalued),
    source,
    partyId: null,
    lines: [...perAccount(onStock), { account: ACCOUNT.receivedNotInvoiced, amount: -money.parse(amount) }],
  };
}

export function reclassificationEntry({ date, source, lines }: EventData<typeof StockReclassified>): Draft {
  return {
    kind: 'cost-correction',
    date,
    description: 'Stok sınıfı değişen ürünün hesaplar arası aktarımı',
    source,
    partyId: null,
    lines: perAccount(
      lines.flatMap(({ from, to, amount }) => [
        { account: stockAccountOf(to), amount: money.parse(amount) },
        { account: stockAccountOf(from), amount: -money.parse(amount) },
      ]),
    ),
  };
}
