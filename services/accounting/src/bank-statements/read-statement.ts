import type { bankStatementImport, ColumnMapping, ImportRow } from '@ta/contracts';
import {
  abs,
  fold,
  formatDate,
  formatIban,
  formatMoneyIn,
  money,
  sumBy,
  type CurrencyCode,
  type Money,
} from '@ta/domain';
import { cluesOf } from './clues';
import type { Movement } from './overlap';
import { followBalances, type Chain } from './running-balance';

export type StatementRow = ImportRow<typeof bankStatementImport.fields>;
export type FileMovement = Movement & { row: number };

export interface ReadStatement extends Chain<FileMovement> {
  /** By row, why it is no movement. */
  faults: Map<number, string>;
}

interface Holder {
  name: string;
  currency: CurrencyCode;
  iban: string | null;
}

const BROUGHT_FORWARD = /^(?:devir|(?:onceki \S+ )?(?:devreden|devir|acilis|onceki) bakiye\w*)\W*$/;
const ONLY_A_BALANCE = /^$|devir|devreden|bakiye|acilis|kapanis|balance/;
const LIRA = /^(?:tl|trl|ytl|₺|turk lirasi)$/;

/** What is wrong with the file as a whole, before any amount is read. */
export function whyNotFor(
  account: Holder,
  rows: readonly StatementRow[],
  mapping: ColumnMapping,
  currencies: string[],
): string | null {
  if (!mapping.amount && !(mapping.debit && mapping.credit))
    return 'Dosyada "Tutar" sütunu ya da "Borç" ve "Alacak" sütunları bulunamadı. Sütunları eşleyin.';
  const other = [...new Set([...currencies, ...rows.flatMap(({ currency }) => currency ?? [])])]
    .map((written) => (LIRA.test(fold(written)) ? 'TRY' : written.toUpperCase()))
    .find((code) => code !== account.currency);
  if (other) return `Ekstre ${other} cinsinden, ${account.name} ise ${account.currency} hesabı.`;
  const owners = [...new Set(rows.flatMap((row) => row.account ?? []))];
  if (owners.length > 1)
    return 'Dosyada birden çok hesabın ekstresi var. Her hesabınkini ayrı indirip kendi hesabına yükleyin.';
  const [iban] = cluesOf(owners[0] ?? '').ibans;
  if (iban && account.iban && iban !== account.iban)
    return `Ekstre ${formatIban(iban)} hesabına ait; ${account.name} hesabının IBAN'ı farklı.`;
  return null;
}

/** Positive coming in; or why the row has no amount. */
function amountOf({ amount, side, debit, credit, balance }: StatementRow, debitSign: bigint): Money | string {
  if (debit && credit) return 'Bir satırda hem borç hem alacak olamaz';
  if (debit) return debit * debitSign;
  if (credit) return credit;
  if (amount === undefined) return (debit ?? credit ?? balance) === undefined ? 'Tutar boş' : 0n;
  if (side === 'in' && amount < 0n) return 'Tutar eksi, oysa satır alacak (giren para) olarak işaretli';
  return side === 'out' ? -abs(amount) : amount;
}

export function readStatement(rows: readonly StatementRow[], mapping: ColumnMapping): ReadStatement {
  // Some banks write all of Borç with a minus. Among unsigned ones, a minus takes a debit back.
  const debitSign = rows.some(({ debit = 0n }) => debit > 0n) ? -1n : 1n;
  const needsSide = mapping.side && !rows.some(({ amount = 0n }) => amount < 0n);
  function amountAt(each: StatementRow, words: string): Money | string {
    const isAtEnd = each === rows[0] || each === rows.at(-1);
    if (isAtEnd && BROUGHT_FORWARD.test(words)) return 0n;
    // No balance comes before the oldest row, so nothing else would show that its amount is missing.
    const isBlank = (each.amount ?? each.debit ?? each.credit) === undefined;
    if (isAtEnd && isBlank && !ONLY_A_BALANCE.test(words)) return 'Tutar boş';
    if (needsSide && each.amount && !each.side) return 'Borç mu alacak mı olduğu yazılmamış';
    return amountOf(each, debitSign);
  }

  const faults = new Map<number, string>();
  const movements = rows.flatMap((each): FileMovement | [] => {
    const { row, date, balance = null, reference = null } = each;
    const description = [each.description, each.counterparty, each.iban].filter(Boolean).join(' · ');
    const amount = amountAt(each, fold(description));
    if (typeof amount === 'bigint') return { row, date, amount, balance, description, reference };
    faults.set(row, amount);
    return [];
  });
  return { ...followBalances(movements), faults };
}

/** A statement that does not add up has a row missing or misread, so none of it is taken. */
export function whyNotWhole(
  { breaks: [first], movements }: ReadStatement,
  currency: CurrencyCode,
): string | null {
  if (!first) return null;
  const turned = movements.map((movement) => ({ ...movement, amount: -movement.amount }));
  const { row, balance } = first.movement;
  const [written, expected] = [balance ?? 0n, first.expected].map((each) =>
    formatMoneyIn(currency, money.format(each)),
  );
  const cause =
    followBalances(turned).breaks.length === 0
      ? 'Giren ve çıkan para ters okunuyor olabilir; Borç ve Alacak sütunlarının eşlemesini kontrol edin.'
      : 'Bir satır eksik ya da hatalı olabilir; ekstreyi süzmeden yeniden indirin. Yine de yüklemek için Bakiye sütununu "Aktarılmasın" yapın.';
  return `Ekstre kendi içinde tutmuyor: ${row}. satırda bakiye ${written ?? ''}, oysa hareketler ${expected ?? ''} veriyor. ${cause}`;
}

export function describeStatement({ movements, closing }: ReadStatement, currency: CurrencyCode): string[] {
  const [first, last] = [movements[0], movements.at(-1)];
  if (!first || !last) return [];
  const show = (amount: Money): string => formatMoneyIn(currency, money.format(amount));
  const coming = sumBy(movements, ({ amount }) => (amount > 0n ? amount : 0n));
  const going = sumBy(movements, ({ amount }) => (amount < 0n ? -amount : 0n));
  const period = `${formatDate(first.date)} – ${formatDate(last.date)}: giren ${show(coming)}, çıkan ${show(going)}.`;
  if (closing !== null)
    return [
      `${period} Açılış bakiyesi ${show(closing - coming + going)}, kapanış bakiyesi ${show(closing)}; hareketlerle tutuyor.`,
    ];
  const unsigned =
    going === 0n
      ? ['Tüm satırlar giren para olarak okundu. Çıkanlar da varsa Borç/Alacak sütununu eşleyin.']
      : [];
  return [`${period} Bakiye sütunu olmadığı için kapanış bakiyesi denetlenemedi.`, ...unsigned];
}
