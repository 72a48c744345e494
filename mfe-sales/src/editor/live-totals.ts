import {
  computeInvoiceTotals,
  divideHalfUp,
  extend,
  formatNumber,
  formatSums,
  formatVatByRate,
  HUNDRED_PERCENT,
  min,
  money,
  percent,
  quantity,
  subtotalOf,
  toLira,
  UNIT_NAMES,
  unitPrice,
  type FixedScale,
  type PricedLine,
} from '@ta/domain';
import type { ShownTotals } from '../document/totals-list';
import { readDiscountRates, type DocumentValues, type LineValues } from './values';

type Figures = Pick<LineValues, 'quantity' | 'unitPrice' | 'discountRates'>;
type Measure = Pick<LineValues, 'quantity' | 'unitFactor'>;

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

function readLines(lines: LineValues[]): PricedLine[] {
  return lines.flatMap((line): PricedLine[] => {
    const figures = readLine(line);
    return figures
      ? [{ ...figures, vatRate: percent.parse(line.vatRate), withholdingCode: line.withholdingCode }]
      : [];
  });
}

export function amountOf(line: Figures): string | null {
  const figures = readLine(line);
  return figures && money.format(extend(figures.quantity, figures.unitPrice, figures.discountRates));
}

export function baseQuantityOf(line: Measure): bigint {
  return divideHalfUp(
    (readFigure(quantity, line.quantity) ?? 0n) * quantity.parse(line.unitFactor),
    quantity.one,
  );
}

export const isOverLimit = (line: Measure & Pick<LineValues, 'limit'>): boolean =>
  line.limit !== '' && baseQuantityOf(line) > quantity.parse(line.limit);

export const limitTextOf = ({ limit, baseUnit }: Pick<LineValues, 'limit' | 'baseUnit'>): string =>
  `${formatNumber(limit)} ${baseUnit && UNIT_NAMES[baseUnit]}`;

/** The part of a carried-over discount that belongs to the quantities now taken. */
export function carriedShareOf({ carriedDiscount, lines }: DocumentValues): string | null {
  if (!carriedDiscount) return null;
  const whole = money.parse(carriedDiscount.subtotal);
  const taken = min(whole, subtotalOf(readLines(lines.filter(({ source }) => source))));
  return money.format(divideHalfUp(money.parse(carriedDiscount.amount) * taken, whole));
}

/** The totals of the lines that can be read so far, by the server's own arithmetic. */
export function totalsOf(values: DocumentValues): ShownTotals {
  const { type, currency, pricesIncludeVat } = values;
  const lines = readLines(values.lines);
  const discount = min(readFigure(money, values.discount) ?? 0n, subtotalOf(lines));
  const computed = computeInvoiceTotals({ lines, pricesIncludeVat, discount });
  const rate = currency === 'TRY' ? null : readFigure(unitPrice, values.exchangeRate);
  return {
    type,
    currency,
    pricesIncludeVat,
    subtotal: money.format(computed.subtotal),
    discount: money.format(discount),
    vatByRate: formatVatByRate(computed.rates),
    totals: formatSums(computed),
    payableInLira: rate ? money.format(toLira(computed.payable, rate)) : null,
  };
}
