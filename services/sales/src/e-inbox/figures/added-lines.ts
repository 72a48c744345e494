import { money, percent, quantity, sumBy, vatRatesOn, type Money, type Percent } from '@ta/domain';
import { rounded, type StatedInvoice, type StatedTax } from '../reading/stated-invoice';
import { totalOf } from './holds';
import { priceFor, type FiguredLine } from './line-figures';

/** Income and corporate tax withheld, and KDV withheld the old way: they lower what is payable. */
const DEDUCTED_TAXES = ['0003', '0011', '9015'];

export const taxNameOf = ({ name, code }: StatedTax): string => name ?? `${code ?? 'Kodsuz'} vergisi`;

export const addedTaxesOf = ({ otherTaxes }: StatedInvoice): StatedTax[] =>
  otherTaxes.filter(({ code }) => !DEDUCTED_TAXES.includes(code ?? ''));

/** The part of the invoice's charges that its lines do not already have in them. */
export function headChargeOf({ charge, net }: StatedInvoice, lines: readonly FiguredLine[]): Money {
  const onLines = sumBy(lines, ({ stated }) =>
    sumBy(stated.adjustments, ({ isCharge, amount }) => (isCharge ? rounded(amount, money) : 0n)),
  );
  const total = rounded(charge, money);
  const isExtra = sumBy(lines, ({ amount }) => amount) + total === rounded(net, money);
  return isExtra || total < onLines ? total : total - onLines;
}

/**
 * Lines for what the invoice adds outside its own: a charge, or a tax such as ÖTV, which is a cost to the buyer.
 * Whatever a rate's stated base has beyond its lines bears that rate, and the rest bears none.
 */
export function addedLinesOf(invoice: StatedInvoice, lines: readonly FiguredLine[]): FiguredLine[] {
  const [taxes, charge] = [addedTaxesOf(invoice), headChargeOf(invoice, lines)];
  const name = [...(charge > 0n ? ['Fatura altı masraf'] : []), ...taxes.map(taxNameOf)]
    .join(', ')
    .slice(0, 200);
  let left = charge + totalOf(taxes);
  const added: FiguredLine[] = [];
  for (const tax of invoice.vat) {
    const rate = rounded(tax.percent ?? '0', percent);
    const onLines = sumBy(lines, ({ vatRate, amount }) => (vatRate === rate ? amount : 0n));
    const beyond = rounded(tax.base ?? '0', money) - onLines;
    // With one rate and no other tax, a discount off the whole invoice cannot hide which rate the charge bears.
    const amount = invoice.vat.length === 1 && taxes.length === 0 ? left : beyond;
    if (amount <= 0n || amount > left || !vatRatesOn(invoice.date).includes(percent.format(rate))) continue;
    added.push(addedLine(name, amount, rate));
    left -= amount;
  }
  return left > 0n ? [...added, addedLine(name, left, 0n)] : added;
}

function addedLine(name: string, amount: Money, vatRate: Percent): FiguredLine {
  const written = money.format(amount);
  const codes = { sellersCode: null, buyersCode: null, barcode: null, unit: null };
  return {
    stated: {
      name,
      ...codes,
      quantity: '1',
      price: written,
      adjustments: [],
      amount: written,
      vat: null,
      withholding: null,
    },
    quantity: quantity.one,
    ...priceFor(amount, quantity.one, []),
    amount,
    vatRate,
    withholdingCode: null,
    exemptionCode: null,
    isAdded: true,
  };
}
