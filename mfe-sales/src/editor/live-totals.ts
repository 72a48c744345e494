import {
  computeInvoiceTotals,
  extend,
  formatSums,
  formatVatByRate,
  HUNDRED_PERCENT,
  min,
  money,
  percent,
  quantity,
  subtotalOf,
  unitPrice,
  type FixedScale,
  type PricedLine,
} from '@ta/domain';
import type { ShownTotals } from '../document/totals-list';
import { readDiscountRates, type InvoiceValues, type LineValues } from './values';

type Figures = Pick<LineValues, 'quantity' | 'unitPrice' | 'discountRates'>;

/** Null for what is only half typed, or could never be saved. */
export function readFigure(scale: FixedScale, text: string, max = scale.max): bigint | null {
  try {
    const value = scale.parse(text);
    return value >= 0n && value <= max ? value : null;
  } catch {
    return null;
  }
}

function readLine(line: Figures): Omit<PricedLine, 'vatRate'> | null {
  const count = readFigure(quantity, line.quantity);
  const price = readFigure(unitPrice, line.unitPrice);
  const rates = readDiscountRates(line.discountRates).map((rate) =>
    readFigure(percent, rate, HUNDRED_PERCENT),
  );
  if (count === null || price === null || !rates.every((rate) => rate !== null)) return null;
  return { quantity: count, unitPrice: price, discountRates: rates };
}

export function amountOf(line: Figures): string | null {
  const figures = readLine(line);
  return figures && money.format(extend(figures.quantity, figures.unitPrice, figures.discountRates));
}

/** The totals of the lines that can be read so far, by the server's own arithmetic. */
export function totalsOf(
  values: Pick<InvoiceValues, 'lines' | 'discount' | 'pricesIncludeVat'>,
): ShownTotals {
  const { pricesIncludeVat } = values;
  const lines = values.lines.flatMap((line): PricedLine[] => {
    const figures = readLine(line);
    return figures
      ? [{ ...figures, vatRate: percent.parse(line.vatRate), withholdingCode: line.withholdingCode }]
      : [];
  });
  const discount = min(readFigure(money, values.discount) ?? 0n, subtotalOf(lines));
  const computed = computeInvoiceTotals({ lines, pricesIncludeVat, discount });
  return {
    pricesIncludeVat,
    subtotal: money.format(computed.subtotal),
    discount: money.format(discount),
    vatByRate: formatVatByRate(computed.rates),
    totals: formatSums(computed),
  };
}
