import { abs, divideHalfUp, formatDate, sum } from '@ta/domain';
import type { Amounts } from '../amounts';
import { counted, countInWords, inWords, isAbove, shareOf, totalOf } from '../exact';
import { SectionWriter, type Section } from '../findings';
import type { Sheet } from '../sheet';

function spanOf({ columns }: Sheet, { values }: Amounts): string {
  const dates = [...new Set(columns.date?.values.filter((_, row) => values[row] !== null))]
    .filter((date) => date !== null)
    .sort();
  const [first, last] = [dates[0], dates.at(-1)];
  return first && last && first !== last ? `${formatDate(first)} – ${formatDate(last)} arasındaki ` : '';
}

function writeReturns(out: SectionWriter, sheet: Sheet, { values, total, unit }: Amounts): void {
  const stated = sheet.numbers('returns');
  const returned = sum(
    values.map((value, row) => abs(stated?.[row] || (value !== null && value < 0n ? value : 0n))),
  );
  if (returned === 0n || total + returned <= 0n) return;
  const rate = shareOf(returned, total + returned);
  out.metric('İadeler', { value: returned, unit });
  out.metric('İade oranı', rate, { status: isAbove(rate, 10) ? 'kötü' : isAbove(rate, 5) ? 'orta' : 'iyi' });
  out.calculated('İade oranı: iadeler ve eksi tutarlar ÷ iade öncesi satış.');
  if (!isAbove(rate, 5)) return;
  out.insight(
    'warn',
    `İadeler ${inWords({ value: returned, unit })} tutuyor; satışlara oranı ${inWords(rate)}.`,
  );
  out.advise(
    'İadeleri ürün ve müşteri bazında inceleyip nedenlerini giderin.',
    isAbove(rate, 10) ? 'Yüksek' : 'Orta',
    'Bu ay',
    'Orta',
  );
}

export function totals(sheet: Sheet, amounts: Amounts): Section {
  const { total, count, unit, noun, kinds, meanings, formula, reliability } = amounts;
  const out = new SectionWriter('satis', 'performans', 'risk').from(sheet.sourceOf(...meanings), reliability);
  const rowsOf = (kind: string): number => kinds.filter((each) => each === kind).length;

  out.metric(`Toplam ${noun}`, { value: total, unit });
  out.metric('Kayıt sayısı', counted(count));
  out.metric('Kayıt başına ortalama', { value: divideHalfUp(total, BigInt(count)), unit });
  out.summarise(
    `${spanOf(sheet, amounts)}${countInWords(count)} kayıtta toplam ${noun} ${inWords({ value: total, unit })}.`,
  );
  out.calculated(`Toplam ${noun}: ${formula}, ${countInWords(count)} satırın tamamında toplandı.`);
  if (rowsOf('return') > 0)
    out.calculated(`İade olan ${countInWords(rowsOf('return'))} satır toplamdan düşüldü.`);
  const others = rowsOf('excluded') + rowsOf('outgoing');
  if (others > 0)
    out.calculated(
      `İptal, taslak, tahsilat, alış ya da gider olan ${countInWords(others)} satır toplama katılmadı.`,
    );
  if (noun === 'satış') writeReturns(out, sheet, amounts);

  const quantities = sheet.numbers('quantity')?.map((value, row) => {
    if (value === null || kinds[row] === 'excluded' || kinds[row] === 'outgoing') return null;
    return kinds[row] === 'return' ? -abs(value) : value;
  });
  if (quantities) {
    out.from(sheet.sourceOf('quantity'), sheet.reliabilityOf(quantities, sheet.rows - others));
    out.metric('Toplam miktar', { value: totalOf(quantities).total, unit: 'number' });
  }
  return out.section;
}
