import { abs, fold, formatDate, formatMonth, monthOf, startOfMonth } from '@ta/domain';
import { monthNamed } from '@ta/table-reader';
import type { Amounts } from '../amounts';
import { descending, inWords, isAbove, shareOf } from '../exact';
import { SectionWriter, type Section } from '../findings';
import { groupBy, UNNAMED, type Group, type Sheet, type Values } from '../sheet';

const MAX_PERIODS = 36;
const LATE_IN_MONTH = 25;
const GROWTH = 'Son dönem büyümesi';

interface Periods {
  groups: Group[];
  /** The last one is this month, which is not over. */
  isRunning: boolean;
  /** The last day with a record, if that is well before its month's end. */
  endsOn?: string;
}

function byMonth(dates: (string | null)[], values: Values, today: string): Periods {
  const days = groupBy(dates, values).filter(([day]) => day !== UNNAMED);
  const totals = new Map<string, bigint>();
  for (const [day, total] of days) totals.set(monthOf(day), (totals.get(monthOf(day)) ?? 0n) + total);
  const months = [...totals.keys()].sort();
  const [first, last] = [months[0], months.at(-1)];
  if (!first || !last) return { groups: [], isRunning: false };
  const groups = Array.from({ length: MAX_PERIODS }, (_, index) =>
    monthOf(startOfMonth(`${last}-01`, index + 1 - MAX_PERIODS)),
  )
    .filter((month) => month >= first)
    .map((month): Group => [formatMonth(month), totals.get(month) ?? 0n]);
  const lastDay = days.reduce((latest, [day]) => (day > latest ? day : latest), '');
  const endsEarly = days.length > months.length && Number(lastDay.slice(8)) < LATE_IN_MONTH;
  return { groups, isRunning: last === monthOf(today), ...(endsEarly && { endsOn: lastDay }) };
}

/** Periods keep the file's order, except month names with no year that run backwards or are jumbled. */
function byLabel(labels: (string | null)[], values: Values): Periods {
  const groups = groupBy(labels, values).filter(([label]) => label !== UNNAMED);
  const numberOf = ([label]: Group): number => monthNamed(fold(label));
  const numbers = groups.map(numberOf);
  const runsOn = numbers.every(
    (month, index) => index === 0 || month === ((numbers[index - 1] ?? 0) % 12) + 1,
  );
  if (!numbers.includes(0) && !runsOn) groups.sort((a, b) => numberOf(a) - numberOf(b));
  return { groups: groups.slice(-MAX_PERIODS), isRunning: false };
}

/** With a column of years, one January is not another. */
function periodsOf({ columns: { date, period, year }, today }: Sheet, values: Values): Periods | null {
  if (date) return byMonth(date.values, values, today);
  if (!period) return null;
  if (!year) return byLabel(period.values, values);
  const months = new Map(
    [...new Set(period.values)].map((label) => [label, label && monthNamed(fold(label))]),
  );
  const isMonthly =
    ![...months.values()].includes(0) && year.values.every((each) => /^([12]\d{3})?$/.test(each ?? ''));
  const labels = period.values.map((label, row) => {
    const inYear = year.values[row];
    if (!label || !inYear) return null;
    return isMonthly ? `${inYear}-${String(months.get(label)).padStart(2, '0')}-01` : `${inYear} ${label}`;
  });
  return isMonthly ? byMonth(labels, values, today) : byLabel(labels, values);
}

function writeGrowth(
  out: SectionWriter,
  { unit, noun }: Amounts,
  [before, earlier]: Group,
  [after, later]: Group,
): void {
  const growth = shareOf(later - earlier, earlier);
  const hasFallen = later < earlier;
  const size = { ...growth, value: abs(growth.value) };
  const isSales = noun === 'satış';
  const status = !hasFallen ? 'iyi' : isAbove(size, 10) ? 'kötü' : 'orta';
  const change = later === earlier ? 'değişmedi' : `${inWords(size)} ${hasFallen ? 'azaldı' : 'arttı'}`;
  out.metric(GROWTH, growth, { status: isSales ? status : null });
  out.calculated(`${GROWTH}: (${after} − ${before}) ÷ ${before}.`);
  out.summarise(`${after} döneminde ${noun}, önceki döneme göre ${change}.`);
  out.insight(
    !isSales ? 'info' : hasFallen ? 'warn' : 'good',
    `${before} döneminde ${inWords({ value: earlier, unit })} olan ${noun}, ${after} döneminde ${inWords({ value: later, unit })} oldu.`,
  );
  if (!isSales) return;
  if (!hasFallen)
    return out.advise(
      'Satışı taşıyan ürünlerin stokunu ve tedarik süresini gözden geçirin.',
      'Düşük',
      'Bu ay',
      'Düşük',
    );
  out.advise(
    'Son dönemde alımı azalan müşterileri arayıp nedenini öğrenin.',
    status === 'kötü' ? 'Yüksek' : 'Orta',
    'Bu hafta',
    'Düşük',
  );
  if (status === 'kötü')
    out.risk(
      `Satışlardaki ${inWords(size)} düşüş sürebilir.`,
      'Orta',
      'Yüksek',
      'Alımları ve giderleri düşük satışa göre planlayın.',
    );
}

export function trend(sheet: Sheet, amounts: Amounts): Section {
  const { values, unit, noun, meanings, reliability } = amounts;
  const { date } = sheet.columns;
  const out = new SectionWriter('satis', 'performans', 'risk').from(
    sheet.sourceOf(...meanings, date ? 'date' : 'period'),
    reliability,
  );
  const periods = periodsOf(sheet, values);
  if (!periods) return out.notComputable(GROWTH, 'percent', 'Tarih ya da dönem sütunu yok.');

  const { groups, isRunning, endsOn } = periods;
  out.chart(`${date ? 'Aylara' : 'Dönemlere'} göre ${noun}`, 'trend', unit, {
    [noun === 'satış' ? 'Satış' : 'Tutar']: groups,
  });
  const finished = isRunning && groups.length > 2 ? groups.slice(0, -1) : groups;
  const [before, after] = finished.slice(-2);
  if (!before || !after)
    return out.notComputable(GROWTH, 'percent', 'Karşılaştırmak için en az iki dönem gerekir.');
  for (const [label, value] of [before, after]) out.metric(`${label} toplamı`, { value, unit });
  if (before[1] > 0n) writeGrowth(out, amounts, before, after);
  else out.notComputable(GROWTH, 'percent', `${before[0]} döneminin toplamı sıfır ya da eksi.`);

  if (endsOn && finished === groups && after[1] < before[1])
    out.caution(`Son kayıt ${formatDate(endsOn)} tarihli; ayın kalanı dosyada yoksa bu düşüş yanıltıcıdır.`);
  if (isRunning) {
    const effect = finished === groups ? 'karşılaştırma değişebilir' : 'karşılaştırmaya katılmadı';
    out.insight('info', `${formatMonth(sheet.today)} henüz bitmediği için ${effect}.`);
  }
  const [best] = groups.toSorted((a, b) => descending(a[1], b[1]));
  if (best && groups.length > 2)
    out.insight('info', `En yüksek dönem ${best[0]}: ${inWords({ value: best[1], unit })}.`);
  return out.section;
}
