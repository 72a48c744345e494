import { divideHalfUp, sumBy, unitPrice, type Money, type Percent, type UnitPrice } from '../numbers/decimal';
import { share } from '../numbers/share';

export interface TaxedAmounts {
  net: Money;
  vat: Money;
  withheld: Money;
}

/** `rate` is lira for one unit of the currency. */
export function toLira(amount: Money, rate: UnitPrice): Money {
  return divideHalfUp(amount * rate, unitPrice.one);
}

const collected = ({ vat, withheld }: TaxedAmounts): Money => vat - withheld;

/**
 * The lira equivalents of a document's lines. What is owed is converted once, so that it is exactly
 * payable × rate, and shared over each KDV rate's net and KDV and then over that rate's lines.
 */
export function linesInLira(
  lines: readonly (TaxedAmounts & { vatRate: Percent })[],
  rate: UnitPrice,
): TaxedAmounts[] {
  const rows = lines.map((line) => ({ line, net: 0n, collected: 0n }));
  const groups = [...Map.groupBy(rows, (row) => row.line.vatRate).values()];
  const parts = groups.flatMap((group) => [
    { group, figure: 'net' as const, weights: group.map((row) => row.line.net) },
    { group, figure: 'collected' as const, weights: group.map((row) => collected(row.line)) },
  ]);
  const partTotals = parts.map(({ weights }) => sumBy(weights, (weight) => weight));
  const payable = sumBy(lines, (line) => line.net + collected(line));

  const partsInLira = share(toLira(payable, rate), partTotals);
  parts.forEach(({ group, figure, weights }, index) => {
    const amounts = share(partsInLira[index] ?? 0n, weights);
    group.forEach((row, position) => (row[figure] = amounts[position] ?? 0n));
  });

  const withheldInLira = share(
    toLira(
      sumBy(lines, (line) => line.withheld),
      rate,
    ),
    lines.map((line) => line.withheld),
  );
  return rows.map((row, index) => {
    const withheld = withheldInLira[index] ?? 0n;
    return { net: row.net, vat: row.collected + withheld, withheld };
  });
}
