import type { DocumentLine } from '@ta/contracts';
import {
  computeInvoiceTotals,
  formatMoney,
  formatNumber,
  linesInLira,
  money,
  percent,
  quantity,
  subtotalOf,
  sumBy,
  unitPrice,
  type LineTotals,
  type Money,
  type TaxedAmounts,
} from '@ta/domain';
import { invalidField } from '@ta/service-kit';
import type { DocumentFacts } from './document.model';
import type { ReadLine } from './read-lines';

export type Terms = Pick<DocumentFacts, 'currency' | 'exchangeRate' | 'pricesIncludeVat'>;
export type ValuedLine = ReadLine & TaxedAmounts & { amount: Money; inLira: TaxedAmounts };
type Figures = Pick<DocumentFacts, 'discount' | 'lines' | 'vatByRate' | 'totals' | 'inLira'>;

export function formatAmount(amount: Money, { currency }: Pick<Terms, 'currency'>): string {
  const decimal = money.format(amount);
  return currency === 'TRY' ? formatMoney(decimal) : `${formatNumber(decimal)} ${currency}`;
}

/** Works out the amounts of lines from their prices. */
export function priceLines(lines: readonly ReadLine[], terms: Terms, discount: Money): ValuedLine[] {
  const subtotal = subtotalOf(lines);
  if (discount > subtotal) {
    throw invalidField('discount', `İskonto, ara toplamı (${formatAmount(subtotal, terms)}) aşamaz`);
  }
  const computed = computeInvoiceTotals({ lines, pricesIncludeVat: terms.pricesIncludeVat, discount });
  const taxed = lines.map((line, index) => {
    const { amount, net, vat, withheld } = computed.lines[index] as LineTotals;
    return { ...line, amount, net, vat, withheld };
  });
  const inLira = linesInLira(taxed, terms.exchangeRate);

  const largest = [subtotal, computed.net + computed.vat, sumBy(inLira, (line) => line.net + line.vat)];
  if (largest.some((figure) => figure > money.max)) {
    throw invalidField('lines', `Belge toplamı en fazla ${formatMoney(money.format(money.max))} olabilir`);
  }
  return taxed.map((line, index) => ({ ...line, inLira: inLira[index] as TaxedAmounts }));
}

/** A line's part of the document discount. */
export function discountShareOf(line: TaxedAmounts & { amount: Money }, pricesIncludeVat: boolean): Money {
  return line.amount - line.net - (pricesIncludeVat ? line.vat : 0n);
}

/** A document's lines as they are stored, and the totals that are their sums. */
export function writeFigures(
  lines: readonly ValuedLine[],
  receivedValues: readonly (Money | null)[],
  { pricesIncludeVat }: Terms,
): Figures {
  const vatByRate = [...Map.groupBy(lines, (line) => line.vatRate)]
    .sort(([a], [b]) => Number(b - a))
    .map(([rate, group]) => ({
      rate: percent.format(rate),
      ...netAndVatOf(group),
      inLira: netAndVatOf(group.map((line) => line.inLira)),
    }));
  return {
    discount: sumBy(lines, (line) => discountShareOf(line, pricesIncludeVat)),
    lines: lines.map((line, index) => writeLine(line, receivedValues[index] ?? null)),
    vatByRate,
    totals: sumsOf(lines),
    inLira: sumsOf(lines.map((line) => line.inLira)),
  };
}

export function sumsOf(lines: readonly TaxedAmounts[]): DocumentFacts['totals'] {
  const total = (figure: keyof TaxedAmounts): Money => sumBy(lines, (line) => line[figure]);
  const [net, vat, withheld] = [total('net'), total('vat'), total('withheld')];
  return { net, vat, withheld, payable: net + vat - withheld };
}

export function parseAmounts({ net, vat, withheld }: DocumentLine['inLira']): TaxedAmounts {
  return { net: money.parse(net), vat: money.parse(vat), withheld: money.parse(withheld) };
}

function formatAmounts({ net, vat, withheld }: TaxedAmounts): DocumentLine['inLira'] {
  return { net: money.format(net), vat: money.format(vat), withheld: money.format(withheld) };
}

function netAndVatOf(lines: readonly TaxedAmounts[]): { net: string; vat: string } {
  const { net, vat } = formatAmounts(sumsOf(lines));
  return { net, vat };
}

function writeLine(line: ValuedLine, receivedValue: Money | null): DocumentLine {
  return {
    ...line,
    ...formatAmounts(line),
    quantity: quantity.format(line.quantity),
    unitFactor: quantity.format(line.unitFactor),
    baseQuantity: quantity.format(line.baseQuantity),
    unitPrice: unitPrice.format(line.unitPrice),
    discountRates: line.discountRates.map((rate) => percent.format(rate)),
    vatRate: percent.format(line.vatRate),
    amount: money.format(line.amount),
    inLira: formatAmounts(line.inLira),
    receivedValue: receivedValue === null ? null : money.format(receivedValue),
  };
}
