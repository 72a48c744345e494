import { abs } from '@ta/domain';
import { wordsOf } from '@ta/table-reader';
import { multiply, type Amounts } from '../amounts';
import { countInWords, inWords, isAbove, ONE, shareOf, totalOf } from '../exact';
import { SectionWriter, type Section } from '../findings';
import type { Meaning } from '../meanings';
import type { Sheet, Values } from '../sheet';

const MARGIN = 'Brüt kâr marjı';
const SAMPLED_ROWS = 200;

function spreadOf(ratios: number[]): number {
  const logs = ratios.map(Math.log).sort((a, b) => a - b);
  const middle = logs[Math.floor(logs.length / 2)] ?? 0;
  return logs.reduce((total, each) => total + Math.abs(each - middle), 0);
}

/** A bare "Maliyet" is per unit if it stays below the unit price and follows that, not the row's amount. Floats only decide. */
function isPerUnit(sheet: Sheet, amounts: Values, costs: Values, quantities: Values): boolean {
  if (/toplam|total|tutar|cogs|smm/.test(wordsOf(sheet.header('cost')))) return false;
  const rows = amounts.slice(0, SAMPLED_ROWS).flatMap((amount, row) => {
    const [ofRow, count] = [Number(costs[row]) / Number(amount), Number(quantities[row]) / Number(ONE)];
    return amount && ofRow > 0 && count > 0 ? { ofRow, ofUnit: ofRow * count } : [];
  });
  return (
    rows.filter(({ ofUnit }) => ofUnit < 1).length > rows.length * 0.7 &&
    spreadOf(rows.map(({ ofUnit }) => ofUnit)) < spreadOf(rows.map(({ ofRow }) => ofRow))
  );
}

function profitsOf(
  sheet: Sheet,
  { values, kinds }: Amounts,
): { profits: Values; from: Meaning; formula: string } | null {
  const less = (costs: Values): Values =>
    values.map((value, row) => {
      const cost = costs[row] ?? null;
      // Returned goods bring their cost back.
      return value === null || cost === null ? null : value - (value < 0n ? -abs(cost) : cost);
    });
  const [costs, unitCosts, quantities, stated] = (['cost', 'unitCost', 'quantity', 'profit'] as const).map(
    (meaning) => sheet.numbers(meaning),
  );
  if (costs && quantities && !unitCosts && isPerUnit(sheet, values, costs, quantities)) {
    const formula = `satış − ${sheet.header('quantity')} × ${sheet.header('cost')} (birim maliyet sayıldı)`;
    return { profits: less(multiply(quantities, costs)), from: 'cost', formula };
  }
  if (costs)
    return {
      profits: less(costs),
      from: 'cost',
      formula: `satış − ${sheet.header('cost')} (satırın toplam maliyeti sayıldı)`,
    };
  if (unitCosts && quantities) {
    const formula = `satış − ${sheet.header('quantity')} × ${sheet.header('unitCost')}`;
    return { profits: less(multiply(quantities, unitCosts)), from: 'unitCost', formula };
  }
  if (!stated) return null;
  const profits = stated.map((profit, row) =>
    profit === null || values[row] === null ? null : kinds[row] === 'return' ? -abs(profit) : profit,
  );
  return { profits, from: 'profit', formula: `${sheet.header('profit')} sütunu` };
}

export function margin(sheet: Sheet, amounts: Amounts): Section | null {
  const { values, unit, count, noun, meanings } = amounts;
  const out = new SectionWriter('satis', 'performans');
  const found = profitsOf(sheet, amounts);
  if (!found)
    return noun === 'satış' || !sheet.columns.due
      ? out.notComputable(MARGIN, 'percent', 'Maliyet sütunu yok.')
      : null;
  const { profits, from, formula } = found;
  if (sheet.currencyOf(from) !== unit)
    return out.notComputable(MARGIN, 'percent', 'Satış ile maliyet farklı para birimlerinde.');
  const profit = totalOf(profits);
  const sales = totalOf(values.map((value, row) => (profits[row] === null ? null : value))).total;
  if (sales <= 0n) return out.notComputable(MARGIN, 'percent', 'Maliyeti bilinen satış yok.');

  const rate = shareOf(profit.total, sales);
  const status = isAbove(rate, 20) ? 'iyi' : isAbove(rate, 10) ? 'orta' : 'kötü';
  out.from(sheet.sourceOf(...meanings, from), sheet.reliabilityOf(profits, count));
  out.metric('Brüt kâr', { value: profit.total, unit });
  out.metric(MARGIN, rate, { status });
  out.calculated(
    `Brüt kâr: ${formula}; maliyeti bilinen ${countInWords(profit.count)} satırda. Marj: brüt kâr ÷ bu satırların satışı.`,
  );
  out.summarise(`Brüt kâr ${inWords({ value: profit.total, unit })}, marj ${inWords(rate)}.`);
  if (status === 'kötü')
    out.risk(
      `${inWords(rate)} marj, maliyet artışına pay bırakmıyor.`,
      'Orta',
      'Yüksek',
      'Fiyatları güncel maliyete göre yenileyin.',
    );

  const losses = totalOf(
    profits.map((value, row) => (value !== null && value < 0n && (values[row] ?? 0n) > 0n ? -value : null)),
  );
  if (losses.count > 0) {
    out.insight(
      'warn',
      `${countInWords(losses.count)} satış maliyetin altında; toplam zarar ${inWords({ value: losses.total, unit })}.`,
    );
    out.advise(
      'Maliyetin altındaki satışların fiyatını ve iskontosunu gözden geçirin.',
      'Yüksek',
      'Bu hafta',
      'Düşük',
    );
  }
  return out.section;
}
