import { abs, addDays, formatDate } from '@ta/domain';
import { wordsOf } from '@ta/table-reader';
import { inWords, isAbove, shareOf, totalOf } from '../exact';
import { RANKED, SectionWriter, type Section } from '../findings';
import type { Group, Sheet, Values } from '../sheet';

const OVERDUE = 'Vadesi geçen tutar';
const SETTLED = /^(odendi|odenmis|tahsil edildi|tahsilat yapildi|kapali|kapandi|iptal|paid|closed|cancel)/;
const UNSETTLED = /^(acik|odenmedi|odenmemis|open|unpaid)\b/;
const CREDIT = /^\(?a(lacak(lı)?)?\)?$/i;
const BUCKETS: [label: string, fromDaysLate: number][] = [
  ['Vadesi gelmemiş', -Infinity],
  ['1–30 gün', 1],
  ['31–60 gün', 31],
  ['61–90 gün', 61],
  ['90 günden fazla', 91],
];

/** A statement's balance carries on from row to row, so it has no sum. */
function isRunning(sheet: Sheet): boolean {
  const { columns } = sheet.table;
  const has = (word: RegExp): boolean => columns.some(({ header }) => word.test(wordsOf(header)));
  if (sheet.columns.date && has(/^(borc|debit)\b/) && has(/^(alacak|credit)\b/)) return true;
  const [balances = [], amounts] = [sheet.numbers('balance'), sheet.numbers('amount')];
  const steps = balances.flatMap((balance, row) => {
    const [before, amount] = [balances[row - 1], amounts?.[row]];
    return balance && before && amount ? abs(balance - before) === abs(amount) : [];
  });
  return steps.length > 1 && steps.filter(Boolean).length > steps.length * 0.8;
}

/** A due date alone does not say that an amount is still unpaid; a balance or a status does. */
function openAmounts(sheet: Sheet): Values | undefined {
  const { status, payment, side } = sheet.columns;
  const balances = sheet.numbers('balance');
  const credits = sheet.numbers('credit');
  if (balances && credits) return balances.map((value, row) => (value ?? 0n) - abs(credits[row] ?? 0n));
  if (balances)
    return balances.map((value, row) =>
      value && CREDIT.test(side?.values[row] ?? '') ? -abs(value) : value,
    );
  const written = new Set([...(status?.values ?? []), ...(payment?.values ?? [])]);
  const settled = new Set([...written].filter((words) => SETTLED.test(wordsOf(words ?? ''))));
  const isSettled = (row: number): boolean =>
    settled.has(status?.values[row] ?? null) || settled.has(payment?.values[row] ?? null);
  return settled.size > 0 || [...written].some((words) => UNSETTLED.test(wordsOf(words ?? '')))
    ? sheet.numbers('amount')?.map((value, row) => (isSettled(row) ? 0n : value))
    : undefined;
}

export function dues(sheet: Sheet): Section | null {
  const { due, balance, customer, supplier, date } = sheet.columns;
  // Beside dates and with no due date, a balance is a running one and has no sum.
  if (!due && !(balance && (customer ?? supplier) && !date)) return null;
  const out = new SectionWriter('risk');
  if (balance && isRunning(sheet))
    return out.notComputable(
      OVERDUE,
      'TRY',
      'Ekstredeki yürüyen bakiye, hangi faturanın açık olduğunu göstermez.',
    );
  const open = openAmounts(sheet);
  if (!open)
    return out.notComputable(
      OVERDUE,
      'TRY',
      'Hangi tutarların ödendiğini gösteren bakiye ya da durum sütunu yok.',
    );

  const from = balance ? 'balance' : 'amount';
  const party = customer ? 'customer' : 'supplier';
  const unit = sheet.currencyOf(from);
  const { total } = totalOf(open);
  out.from(sheet.sourceOf(from, 'credit', 'due'), sheet.reliabilityOf(open));
  out.metric('Açık bakiye', { value: total, unit });
  out.summarise(`Açık bakiye ${inWords({ value: total, unit })}.`);
  if (!due) {
    out.chart('En yüksek bakiyeler', 'ranking', unit, {
      Bakiye: sheet.mention(party, sheet.rank(party, open).slice(0, RANKED)),
    });
    return out.notComputable(OVERDUE, unit, 'Vade sütunu yok.');
  }

  function lateBy(days: number): Values {
    const limit = days === -Infinity ? '9999' : addDays(sheet.today, -days);
    return open?.map((value, row) => (due?.values[row] && due.values[row] <= limit ? value : null)) ?? [];
  }
  const atLeast = BUCKETS.map(([, days]) => totalOf(lateBy(days)).total);
  const overdue = atLeast[1] ?? 0n;
  const share = total > 0n ? shareOf(overdue, total) : null;
  const isHigh = share !== null && isAbove(share, 30);
  out.metric(OVERDUE, { value: overdue, unit }, { status: overdue <= 0n ? 'iyi' : isHigh ? 'kötü' : 'orta' });
  if (share) out.metric('Vadesi geçenlerin payı', share);
  out.calculated(
    `${OVERDUE}: ${sheet.header('due')} ${formatDate(sheet.today)} tarihinden önce olan açık tutarlar.`,
  );
  out.chart('Gecikme süresine göre bakiye', 'comparison', unit, {
    Bakiye: BUCKETS.map(([label], index): Group => [
      label,
      (atLeast[index] ?? 0n) - (atLeast[index + 1] ?? 0n),
    ]),
  });
  if (overdue <= 0n) return out.section;

  out.summarise(`Vadesi geçen tutar ${inWords({ value: overdue, unit })}.`);
  out.risk(
    `Vadesi geçen ${inWords({ value: overdue, unit })} nakit akışını zorlayabilir.`,
    isHigh ? 'Yüksek' : 'Orta',
    'Yüksek',
    'En eski vadeden başlayarak ödeme planı yapın.',
  );
  const late = sheet.columns[party]
    ? sheet.mention(party, sheet.rank(party, lateBy(1)).slice(0, RANKED))
    : [];
  out.chart('Carilere göre geciken tutar', 'ranking', unit, { Tutar: late });
  for (const [name, value] of late.slice(0, 1)) {
    out.insight('warn', `En yüksek gecikme ${name} hesabında: ${inWords({ value, unit })}.`);
    out.advise(`${name} ile mutabakat yapıp ödeme tarihi belirleyin.`, 'Yüksek', 'Hemen', 'Düşük');
  }
  return out.section;
}
