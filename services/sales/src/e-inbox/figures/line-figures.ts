import { MAX_CHAINED_DISCOUNTS, type InboxHold } from '@ta/contracts';
import {
  abs,
  divideHalfUp,
  extend,
  findWithholding,
  formatDate,
  formatNumber,
  formatPercent,
  GENERAL_VAT_RATE,
  HUNDRED_PERCENT,
  money,
  percent,
  quantity,
  sumBy,
  unitPrice,
  vatRateOn,
  vatRatesOn,
  type Money,
  type Percent,
  type PricedLine,
  type Quantity,
} from '@ta/domain';
import { rounded, type StatedInvoice, type StatedLine } from '../reading/stated-invoice';
import { hold, isWaived, spoken } from './holds';

type Price = Required<Pick<PricedLine, 'unitPrice' | 'discountRates'>>;

/** A line of the file in our terms. */
export interface FiguredLine extends Required<PricedLine> {
  stated: StatedLine;
  /** After its own discounts and charges, without KDV. */
  amount: Money;
  exemptionCode: string | null;
  isAdded: boolean;
}

/** A price with two, four or six decimals is a multiple of these. */
const PRICE_STEPS = [10_000n, 100n, 1n];

export const adjustedBy = ({ adjustments }: StatedLine): Money =>
  sumBy(adjustments, ({ isCharge, amount }) => (isCharge ? 1n : -1n) * rounded(amount, money));

/** The roundest price at which a quantity comes to an amount: under the discounts if there is one, else net. */
export function priceFor(amount: Money, count: Quantity, discountRates: readonly Percent[]): Price {
  const [dividend, divisor] = discountRates.reduce(
    ([above, below], rate) => [above * HUNDRED_PERCENT, below * (HUNDRED_PERCENT - rate)],
    [amount * unitPrice.one * quantity.one, count * money.one],
  );
  if (divisor === 0n) return priceFor(amount, count, []);
  const price = PRICE_STEPS.map((step) => divideHalfUp(dividend, divisor * step) * step).find(
    (candidate) => extend(count, candidate, discountRates) === amount,
  );
  if (price !== undefined) return { unitPrice: price, discountRates };
  return discountRates.length > 0
    ? priceFor(amount, count, [])
    : { unitPrice: divideHalfUp(dividend, divisor), discountRates };
}

/** The ways to read its discounts as rates: as fractions, as percentages, or from the amount alone. */
function rateReadingsOf(line: StatedLine, gross: Money): Percent[][] {
  const factors = line.adjustments.flatMap(({ isCharge, factor }) => (factor && !isCharge ? factor : []));
  return [
    factors.map((factor) => rounded(factor, { one: HUNDRED_PERCENT })),
    factors.map((factor) => rounded(factor, percent)),
    gross > 0n ? [divideHalfUp(-adjustedBy(line) * HUNDRED_PERCENT, gross)] : [],
  ]
    .map((rates) => rates.filter((rate) => rate !== 0n))
    .filter(
      (rates) =>
        rates.length <= MAX_CHAINED_DISCOUNTS && rates.every((rate) => rate > 0n && rate <= HUNDRED_PERCENT),
    );
}

/** The line at its own price and rates, before a discount that has no rate, if that is how it is written. */
export function beforeLumpSum(line: FiguredLine): FiguredLine {
  const price = rounded(line.stated.price, unitPrice);
  const [discountRates = []] = rateReadingsOf(line.stated, 0n);
  const lump = sumBy(line.stated.adjustments, ({ factor, isCharge, amount }) =>
    factor || isCharge ? 0n : rounded(amount, money),
  );
  const amount = line.amount + lump;
  const fits = lump > 0n && extend(line.quantity, price, discountRates) === amount;
  return fits ? { ...line, unitPrice: price, discountRates, amount } : line;
}

/** Gives no line where ours could not hold it. */
export function figureLine(
  stated: StatedLine,
  index: number,
  invoice: StatedInvoice,
): { line?: FiguredLine; holds: InboxHold[] } {
  const which = `${index + 1}. satır (${stated.name})`;
  const [count, price] = [rounded(stated.quantity, quantity), rounded(stated.price, unitPrice)];
  const written = rounded(stated.amount, money);
  if (count <= 0n || written < 0n) {
    const reason = `${which}: miktarı sıfır ya da tutarı eksi olduğu için taslağa alınamaz.`;
    return { holds: written === 0n ? [] : [hold('line', reason)] };
  }

  const gross = extend(count, price);
  const expected = gross + adjustedBy(stated);
  // Against the guide, many write the amount before the line's discount.
  const isGross = written === gross && expected >= 0n && stated.vat?.base !== stated.amount;
  const amount = isGross ? expected : written;
  // The writer may have rounded the price, the quantity and each discount after working the amount out.
  const step = PRICE_STEPS.find((one) => price % one === 0n) ?? 1n;
  const slack =
    extend(count, divideHalfUp(step, 2n)) + extend(1n, price) + BigInt(stated.adjustments.length + 1);
  const sum = `${formatNumber(stated.quantity)} × ${formatNumber(stated.price)}`;
  const holds =
    abs(amount - expected) > slack
      ? [
          hold(
            'line',
            `${which}: ${sum}, iskontosuyla ${spoken(expected)} eder; faturada ${spoken(written)} yazıyor.`,
          ),
        ]
      : [];

  const readings = rateReadingsOf(stated, gross);
  const exact = price >= 0n && readings.find((rates) => extend(count, price, rates) === amount);
  const priced = exact
    ? { unitPrice: price, discountRates: exact }
    : priceFor(amount, count, readings[0] ?? []);
  const { faults, ...tax } = taxOf(stated, invoice);
  return {
    line: { stated, quantity: count, amount, isAdded: false, ...priced, ...tax },
    holds: [...holds, ...faults.map((fault) => hold('tax', fault))],
  };
}

type Tax = Pick<FiguredLine, 'vatRate' | 'withholdingCode' | 'exemptionCode'>;

/** A line need not state its taxes where the invoice has only one of each. */
function taxOf(
  line: StatedLine,
  { vat: vats, withholding: withholdings, lines, date }: StatedInvoice,
): Tax & { faults: string[] } {
  const faults: string[] = [];
  const vat = line.vat ?? (vats.length === 1 ? vats[0] : undefined);
  const isFree = vat
    ? isWaived(vat) || (!vat.percent && rounded(vat.amount, money) === 0n)
    : vats.length === 0;
  const written = isFree ? '0' : vat?.percent && percent.format(rounded(vat.percent, percent));
  const inForce = vatRatesOn(date);
  const rate =
    [written && vatRateOn(written, date)].find((one) => one && inForce.includes(one)) ??
    vatRateOn(GENERAL_VAT_RATE, date);
  if (rate !== written) {
    const cause = written
      ? `${formatDate(date)} tarihinde ${formatPercent(written)} KDV yok`
      : 'KDV oranı yazılmamış satır var';
    faults.push(`${cause}; taslakta ${formatPercent(rate)} kullanılır.`);
  }

  const isOnHead = withholdings.length === 1 && lines.every(({ withholding }) => !withholding);
  const withholding = rate === '0' ? null : isOnHead ? withholdings[0] : line.withholding;
  const known = findWithholding(withholding?.code);
  const share = withholding?.percent ? rounded(withholding.percent, percent) : null;
  if (withholding && !known) {
    faults.push(
      `${withholding.code ?? 'Kodu yazılmamış'} tevkifatı tanınmıyor; taslakta tevkifat uygulanmaz.`,
    );
  } else if (known && share !== null && share !== BigInt(known.tenths) * 10n * percent.one) {
    faults.push(
      `${known.code} kodlu tevkifat faturada ${formatPercent(percent.format(share))}, bizde ${known.tenths}/10.`,
    );
  }

  const reasons = [vat, ...vats].flatMap((tax) => tax?.exemptionCode ?? []);
  return {
    vatRate: percent.parse(rate),
    withholdingCode: known?.code ?? null,
    exemptionCode: rate === '0' ? (reasons[0] ?? null) : null,
    faults,
  };
}
