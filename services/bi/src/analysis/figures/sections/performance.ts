import { abs } from '@ta/domain';
import { wordsOf } from '@ta/table-reader';
import type { Amounts } from '../amounts';
import { countInWords, descending, inWords, isAbove, shareOf, totalOf } from '../exact';
import { SectionWriter, type Section } from '../findings';
import { groupBy, type Sheet } from '../sheet';

const COMPARED = 12;
const REACHED = 'Hedefe ulaşma oranı';

export function targets(sheet: Sheet, amounts: Amounts | null): Section | null {
  const { columns } = sheet;
  const [stated, achieved] = [sheet.numbers('target'), sheet.numbers('actual') ?? amounts?.values];
  if (!stated || !achieved) return null;
  const out = new SectionWriter('performans', 'satis');
  const planned = stated.map((value, row) => (achieved[row] === null ? null : value));
  const actual = achieved.map((value, row) => (stated[row] === null ? null : value));
  const [target, total] = [totalOf(planned).total, totalOf(actual).total];
  if (target <= 0n) return out.notComputable(REACHED, 'percent', 'Hedeflerin toplamı sıfır.');

  const unit = columns.actual
    ? (columns.actual.currency ?? columns.target?.currency ?? 'number')
    : (amounts?.unit ?? 'number');
  const rate = shareOf(total, target);
  out.from(
    sheet.sourceOf('target', ...(columns.actual ? (['actual'] as const) : (amounts?.meanings ?? []))),
    sheet.reliabilityOf(planned),
  );
  // Going over a budget may be good or bad, so only a target is judged.
  const isBudget = /butce|budget|gider|expense/.test(wordsOf(columns.target?.header ?? ''));
  const status = isBudget ? null : total >= target ? 'iyi' : isAbove(rate, 90) ? 'orta' : 'kötü';
  out.metric('Gerçekleşen', { value: total, unit }, { target, status });
  out.metric(REACHED, rate, { status });
  out.calculated(`${REACHED}: ikisi de dolu olan satırlarda gerçekleşen ÷ ${sheet.header('target')}.`);
  out.summarise(
    `Hedef ${inWords({ value: target, unit })}, gerçekleşen ${inWords({ value: total, unit })}; oran ${inWords(rate)}.`,
  );
  if (status === 'kötü')
    out.risk(
      'Bu gidişle dönem hedefi tutmayabilir.',
      'Yüksek',
      'Orta',
      'Hedefi ve kaynak dağılımını yeniden değerlendirin.',
    );

  const by = (['seller', 'region', 'category', 'channel', 'product', 'customer', 'period'] as const).find(
    (meaning) => columns[meaning],
  );
  if (!by) return out.section;
  const labels = columns[by]?.values ?? [];
  const [plans, results] = [groupBy(labels, planned), groupBy(labels, actual)];
  out.chart('Hedef ve gerçekleşen', 'comparison', unit, {
    Gerçekleşen: sheet.mention(by, results.slice(0, COMPARED)),
    Hedef: plans.slice(0, COMPARED),
  });
  const behind = plans
    .map(([label, plan], index): [string, bigint] => [label, plan - (results[index]?.[1] ?? 0n)])
    .filter(([, gap]) => gap > 0n && !isBudget)
    .sort((a, b) => descending(a[1], b[1]));
  for (const [label, gap] of sheet.mention(by, behind.slice(0, 1))) {
    out.insight(
      'warn',
      `Hedefin gerisinde kalan ${countInWords(behind.length)} kalem var. En büyük açık ${label}: ${inWords({ value: gap, unit })}.`,
    );
    out.advise(`${label} için açığın nedenini belirleyip telafi planı yapın.`, 'Yüksek', 'Bu ay', 'Orta');
  }
  return out.section;
}

export function expenses(sheet: Sheet, amounts: Amounts | null): Section | null {
  const values = sheet.numbers('expense') ?? amounts?.outgoing ?? [];
  const spent = totalOf(values);
  if (spent.count === 0) return null;
  const [total, isStated] = [abs(spent.total), Boolean(sheet.columns.expense)];
  const unit = isStated ? sheet.currencyOf('expense') : (amounts?.unit ?? 'TRY');
  const out = new SectionWriter('performans', 'risk').from(
    sheet.sourceOf(...(isStated ? (['expense'] as const) : (['amount', 'kind'] as const))),
    'Yüksek',
  );
  const name = isStated ? 'Toplam gider' : 'Toplam alış ve gider';
  out.metric(name, { value: total, unit });
  out.summarise(`${name} ${inWords({ value: total, unit })}.`);
  if (sheet.columns.category)
    out.chart('Kategorilere göre gider', 'ranking', unit, {
      Gider: sheet.rank('category', values).slice(0, COMPARED),
    });
  if (amounts?.unit !== unit) return out.section;

  const left = amounts.total - total;
  out.metric('Gelir ile gider farkı', { value: left, unit }, { status: left < 0n ? 'kötü' : 'iyi' });
  out.calculated(`Gelir ile gider farkı: toplam ${amounts.noun} − ${name.toLocaleLowerCase('tr')}.`);
  if (left < 0n) {
    out.risk(
      `Giderler geliri ${inWords({ value: -left, unit })} aşıyor.`,
      'Yüksek',
      'Yüksek',
      'Ertelenebilecek harcamaları belirleyin.',
    );
    out.advise('En büyük gider kalemlerini tek tek gözden geçirin.', 'Yüksek', 'Bu hafta', 'Orta');
  }
  return out.section;
}
