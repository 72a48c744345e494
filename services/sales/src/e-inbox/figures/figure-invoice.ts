import { MAX_DOCUMENT_LINES, type InboxHold } from '@ta/contracts';
import { computeInvoiceTotals, min, money, percentOf, subtotalOf, sumBy, type Money } from '@ta/domain';
import { rounded, type StatedInvoice } from '../reading/stated-invoice';
import { addedLinesOf, addedTaxesOf, headChargeOf, taxNameOf } from './added-lines';
import { block, compareTotals, hold, spoken, totalOf, type Sums } from './holds';
import { beforeLumpSum, figureLine, priceFor, type FiguredLine } from './line-figures';

interface Reading {
  lines: FiguredLine[];
  pricesIncludeVat: boolean;
  discount: Money;
}

/** An invoice as it would be typed here, what that comes to, and where it departs from the file. */
export interface FiguredInvoice extends Reading {
  totals: Sums;
  holds: InboxHold[];
}

const MAX_LINE_HOLDS = 5;

export function figureInvoice(invoice: StatedInvoice): FiguredInvoice {
  const figured = invoice.lines.map((line, index) => figureLine(line, index, invoice));
  const own = figured.flatMap(({ line }) => line ?? []);
  const lines = [...own, ...addedLinesOf(invoice, own)];
  const added = totalOf(addedTaxesOf(invoice));

  const judge = (reading: Reading): FiguredInvoice => {
    const { net, vat, withheld, payable } = computeInvoiceTotals(reading);
    const totals = { net, vat, withheld, payable };
    return { ...reading, totals, holds: compareTotals(invoice, totals, added) };
  };
  const discount = headDiscountOf(invoice, own);
  const asWritten = judge(
    discount > 0n
      ? { lines, pricesIncludeVat: false, discount: min(discount, subtotalOf(lines)) }
      : gatherDiscount(lines),
  );
  const agreeing = [asWritten, ...readingsByLineTaxes(lines, discount).map(judge)].filter(
    ({ holds }) => holds.length === 0,
  );
  // Where the file rounds KDV line by line, its prices are worth more than a kuruş on a line.
  const exact = lines.every(isRoundedAlone) ? undefined : agreeing.find(hasStatedLineVat);
  const best = exact ?? agreeing[0] ?? asWritten;

  const lineHolds = new Map(figured.flatMap(({ holds }) => holds).map((one) => [one.reason, one]));
  const taxHolds = invoice.otherTaxes.map((tax) =>
    hold(
      'tax',
      `Faturada bu programın hesaplamadığı bir vergi var: ${taxNameOf(tax)}, ${spoken(totalOf([tax]))}.`,
    ),
  );
  const count = lines.length + invoice.lineCount - invoice.lines.length;
  if (count === 0 || count > MAX_DOCUMENT_LINES) {
    const reason = `Faturanın aktarılabilecek ${count.toLocaleString('tr')} satırı var; bir belgede 1 ile 1.000 arasında satır olabilir.`;
    return { ...best, holds: [block('line', reason)] };
  }
  return {
    ...best,
    holds: [...taxHolds, ...[...lineHolds.values()].slice(0, MAX_LINE_HOLDS), ...best.holds],
  };
}

const statedVatOf = ({ stated }: FiguredLine): Money => rounded(stated.vat?.amount ?? '0', money);
const isRoundedAlone = (line: FiguredLine): boolean =>
  statedVatOf(line) === percentOf(line.amount, line.vatRate);

function hasStatedLineVat(reading: Reading): boolean {
  const computed = computeInvoiceTotals(reading).lines;
  return reading.lines.every((line, index) => statedVatOf(line) === computed[index]?.vat);
}

/**
 * The head's allowance may only repeat the lines' discounts. So the discount off the whole invoice is what the
 * stated net lacks of the lines, as far as that allowance accounts for it.
 */
function headDiscountOf(invoice: StatedInvoice, lines: readonly FiguredLine[]): Money {
  const lacking =
    sumBy(lines, ({ amount }) => amount) + headChargeOf(invoice, lines) - rounded(invoice.net, money);
  return lacking > 0n && lacking <= rounded(invoice.allowance, money) ? lacking : 0n;
}

/** Lump sums that are exactly the lines' shares of one discount are that discount, and the prices stay as listed. */
function gatherDiscount(lines: FiguredLine[]): Reading {
  const listed = lines.map(beforeLumpSum);
  const discount = sumBy(listed, ({ amount }) => amount) - sumBy(lines, ({ amount }) => amount);
  const gathered = { lines: listed, pricesIncludeVat: false, discount: min(discount, subtotalOf(listed)) };
  const isSame = computeInvoiceTotals(gathered).lines.every(({ net }, index) => net === lines[index]?.amount);
  return isSame ? gathered : { ...gathered, lines, discount: 0n };
}

/**
 * The writer may have shared a discount otherwise than we do, or begun from prices with KDV in them, which UBL
 * cannot say. Each line's stated base, without and then with its KDV, gives those invoices to the kuruş.
 */
function readingsByLineTaxes(lines: readonly FiguredLine[], discount: Money): Reading[] {
  const taxed = lines.flatMap((line) => {
    const { vat } = line.stated;
    return vat?.base ? { line, base: rounded(vat.base, money), vat: rounded(vat.amount, money) } : [];
  });
  const isSound = taxed.length === lines.length && taxed.every(({ base, vat }) => base >= 0n && vat >= 0n);
  if (!isSound || sumBy(taxed, ({ line, base }) => line.amount - base) !== discount) return [];
  return [false, true].map((pricesIncludeVat) => ({
    pricesIncludeVat,
    discount: 0n,
    lines: taxed.map(({ line, base, vat }) => ({
      ...line,
      ...priceFor(pricesIncludeVat ? base + vat : base, line.quantity, line.discountRates),
    })),
  }));
}
