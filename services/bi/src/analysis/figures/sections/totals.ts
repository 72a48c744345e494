import { abs, divideHalfUp, formatDate } from '@ta/domain';
import { wordsOf } from '@ta/table-reader';
import type { Amounts } from '../amounts';
import { counted, countInWords, inWords, isAbove, shareOf, totalOf } from '../exact';
import { SectionWriter, type Section } from '../findings';
import { isTotal, rivalsOf } from '../meanings';
import type { Sheet } from '../sheet';

function spanOf({ columns }: Sheet, { values }: Amounts): string {
  const days = new Set<string>();
  columns.date?.values.forEach((date, row) => date && values[row] !== null && days.add(date));
  const dates = [...days].sort();
  const [first, last] = [dates[0], dates.at(-1)];
  return first && last && first !== last ? `${formatDate(first)} – ${formatDate(last)} arasındaki ` : '';
}

function writeReturns(out: SectionWriter, sheet: Sheet, { values, total, unit }: Amounts): void {
  const stated = sheet.numbers('returns');
  const returned = totalOf(
    values.map((value, row) => {
      if (value === null) return null;
      return stated?.[row] ? abs(stated[row]) : value < 0n ? -value : null;
    }),
  ).total;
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

/** What a reader might take to be in the total, and is not. */
function writeOmissions(out: SectionWriter, sheet: Sheet): void {
  const { amount } = sheet.columns;
  const { columns } = sheet.table;
  const [rival] = amount && !isTotal(amount) ? rivalsOf(amount, columns) : [];
  if (rival)
    out.caution(
      `Yalnızca ${sheet.header('amount')} sütunu toplandı; "${rival.header}" gibi benzer sütunlar katılmadı.`,
    );
  const discount = columns.find(
    ({ header, kind }) => kind === 'number' && /\b(isk|indirim|discount)/.test(wordsOf(header)),
  );
  if (discount && !amount)
    out.caution(`"${discount.header}" bu toplamdan düşülmedi; düşülmesi için "Net tutar" sütunu ekleyin.`);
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
  writeOmissions(out, sheet);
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
