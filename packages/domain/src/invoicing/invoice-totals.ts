import {
  divideHalfUp,
  extend,
  HUNDRED_PERCENT,
  percentOf,
  sumBy,
  type Money,
  type Percent,
  type Quantity,
  type UnitPrice,
} from '../numbers/decimal';
import { share } from '../numbers/share';
import { findWithholding } from './tax-codes';

export interface PricedLine {
  quantity: Quantity;
  unitPrice: UnitPrice;
  vatRate: Percent;
  /** Applied one after another: 10 + 5 is 14.5%. */
  discountRates?: readonly Percent[];
  withholdingCode?: string | null;
}

export interface PricedDocument {
  lines: readonly PricedLine[];
  pricesIncludeVat?: boolean;
  /** An amount off the whole document, with KDV in it when the prices have it. */
  discount?: Money;
}

export interface LineTotals {
  /** After the line's own discounts, in the terms the price was typed in. */
  amount: Money;
  /** This line's part of the document discount. */
  discountShare: Money;
  net: Money;
  vat: Money;
  withheld: Money;
}

export interface RateTotals {
  rate: Percent;
  net: Money;
  vat: Money;
}

export interface InvoiceTotals {
  lines: LineTotals[];
  /** Highest rate first. */
  rates: RateTotals[];
  /** The sum of the lines' amounts, before the document discount. */
  subtotal: Money;
  discount: Money;
  net: Money;
  vat: Money;
  withheld: Money;
  payable: Money;
}

interface Row {
  line: PricedLine;
  totals: LineTotals;
}

/** The most that a document discount can be. */
export function subtotalOf(lines: readonly PricedLine[]): Money {
  return sumBy(lines, (line) => extend(line.quantity, line.unitPrice, line.discountRates));
}

/**
 * Every figure on an invoice. Each is rounded once for its whole group and then shared over the
 * group's lines, so the lines always add up to the totals.
 */
export function computeInvoiceTotals({
  lines,
  pricesIncludeVat = false,
  discount = 0n,
}: PricedDocument): InvoiceTotals {
  const rows = lines.map((line): Row => {
    const amount = extend(line.quantity, line.unitPrice, line.discountRates);
    return { line, totals: { amount, discountShare: 0n, net: 0n, vat: 0n, withheld: 0n } };
  });
  const subtotal = total(rows, 'amount');
  if (discount < 0n || discount > subtotal) throw new RangeError('The discount must be within the subtotal');
  spread(discount, rows, 'discountShare', (totals) => totals.amount);

  const rates = [...Map.groupBy(rows, (row) => row.line.vatRate)]
    .sort(([a], [b]) => Number(b - a))
    .map(([rate, group]): RateTotals => {
      (pricesIncludeVat ? extractVat : addVat)(group, rate);
      withhold(group);
      return { rate, net: total(group, 'net'), vat: total(group, 'vat') };
    });

  const [net, vat, withheld] = [total(rows, 'net'), total(rows, 'vat'), total(rows, 'withheld')];
  const payable = net + vat - withheld;
  return { lines: rows.map((row) => row.totals), rates, subtotal, discount, net, vat, withheld, payable };
}

const discounted = (totals: LineTotals): Money => totals.amount - totals.discountShare;

function addVat(group: Row[], rate: Percent): void {
  for (const { totals } of group) totals.net = discounted(totals);
  spread(percentOf(total(group, 'net'), rate), group, 'vat', discounted);
}

/** The typed total stands: KDV is what is left of it, never recomputed from the rounded net. */
function extractVat(group: Row[], rate: Percent): void {
  const gross = sumBy(group, (row) => discounted(row.totals));
  spread(divideHalfUp(gross * HUNDRED_PERCENT, HUNDRED_PERCENT + rate), group, 'net', discounted);
  for (const { totals } of group) totals.vat = discounted(totals) - totals.net;
}

function withhold(group: Row[]): void {
  for (const [withholding, rows] of Map.groupBy(group, (row) => findWithholding(row.line.withholdingCode))) {
    if (!withholding) continue;
    const withheld = divideHalfUp(total(rows, 'vat') * BigInt(withholding.tenths), 10n);
    spread(withheld, rows, 'withheld', (totals) => totals.vat);
  }
}

function total(rows: Row[], figure: keyof LineTotals): Money {
  return sumBy(rows, (row) => row.totals[figure]);
}

function spread(
  amount: Money,
  rows: Row[],
  figure: keyof LineTotals,
  weight: (totals: LineTotals) => Money,
): void {
  const parts = share(
    amount,
    rows.map((row) => weight(row.totals)),
  );
  rows.forEach((row, index) => (row.totals[figure] = parts[index] ?? 0n));
}
