import type { DocumentLine, TradeDocument } from '@ta/contracts';
import {
  divideHalfUp,
  extend,
  HUNDRED_PERCENT,
  money,
  percent,
  quantity,
  sumBy,
  unitPrice,
  type Money,
  type Percent,
  type Quantity,
} from '@ta/domain';
import { exemptionCodeOf, typeCodeOf, type UblSource } from './source';

export interface Allowance {
  rate: Percent | null;
  base: Money;
  amount: Money;
}

/** A line as UBL tells it: without KDV, and with quantity × price − allowances = net, to the kuruş. */
export interface LineFigures {
  line: DocumentLine;
  price: string;
  gross: Money;
  allowances: Allowance[];
  net: Money;
  vat: Money;
  withheld: Money;
  exemptionCode: string | null;
}

export interface Figures {
  lines: LineFigures[];
  gross: Money;
  net: Money;
  vat: Money;
  withheld: Money;
  payable: Money;
}

type Pricing = Pick<LineFigures, 'price' | 'gross' | 'allowances'>;

/** The price with the fewest decimals that gives the amount back. */
function priceGiving(amount: Money, count: Quantity): string {
  for (let decimals = 2; ; decimals++) {
    const one = 10n ** BigInt(decimals);
    const price = divideHalfUp(amount * one * quantity.one, count * money.one);
    if (divideHalfUp(price * count * money.one, one * quantity.one) === amount) {
      return `${price / one}.${String(price % one).padStart(decimals, '0')}`;
    }
  }
}

function pricingOf(line: DocumentLine, { pricesIncludeVat, discount }: TradeDocument): Pricing {
  const [count, price] = [quantity.parse(line.quantity), unitPrice.parse(line.unitPrice)];
  const rates = line.discountRates.map((rate) => percent.parse(rate)).filter((rate) => rate > 0n);
  const after = (steps: number): Money => extend(count, price, rates.slice(0, steps));
  const [net, amount] = [money.parse(line.net), money.parse(line.amount)];
  const lump = (base: Money): Allowance[] => (base > net ? [{ rate: null, base, amount: base - net }] : []);

  if (!pricesIncludeVat && after(rates.length) === amount && amount >= net) {
    const chained = rates.map((rate, step) => ({
      rate,
      base: after(step),
      amount: after(step) - after(step + 1),
    }));
    return { price: line.unitPrice, gross: after(0), allowances: [...chained, ...lump(amount)] };
  }

  // The typed price has KDV in it, or a return's share is a kuruş off it, so the price follows from the amounts.
  const vatInPrice = pricesIncludeVat ? percent.parse(line.vatRate) : 0n;
  const listed = divideHalfUp(after(0) * HUNDRED_PERCENT, HUNDRED_PERCENT + vatInPrice);
  const isDiscounted = rates.length > 0 || money.parse(discount) > 0n;
  const gross = isDiscounted && listed > net ? listed : net;
  return { price: priceGiving(gross, count), gross, allowances: lump(gross) };
}

/** Nothing is taxed or rounded anew: net, KDV and withholding are the issued document's own. */
export function figuresOf(source: UblSource): Figures {
  // Such a return states only the KDV that the seller had collected.
  const statesCollected = typeCodeOf(source) === 'TEVKIFATIADE';
  const lines = source.document.lines.map((line): LineFigures => {
    const [vat, withheld] = [money.parse(line.vat), money.parse(line.withheld)];
    return {
      line,
      ...pricingOf(line, source.document),
      net: money.parse(line.net),
      ...(statesCollected ? { vat: vat - withheld, withheld: 0n } : { vat, withheld }),
      exemptionCode: exemptionCodeOf(line, source),
    };
  });
  const total = (figure: 'gross' | 'net' | 'vat' | 'withheld'): Money => sumBy(lines, (line) => line[figure]);
  const [net, vat, withheld] = [total('net'), total('vat'), total('withheld')];
  return { lines, gross: total('gross'), net, vat, withheld, payable: net + vat - withheld };
}
