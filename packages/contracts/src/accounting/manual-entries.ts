import { formatMoney, money, sumBy } from '@ta/domain';
import * as z from 'zod';
import { allOf } from '../kit/access';
import { ById, DateInput, Id, MoneyInput, optional, PercentInput, text } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { AccountCode, JournalEntry } from './ledger';

export const MAX_ENTRY_LINES = 200;

const STOCK = 'stok kayıtlarından işlenir. Açılış stoğu, sayım ya da stok fişi girin';
const CHEQUES = 'çek ve senet kayıtlarından işlenir. Çekler ekranını kullanın';
const YEAR_END = 'yıl sonu kapanışında işlenir. Önceki yılların sonucu için 570 ya da 580 hesabını kullanın';

/** Accounts that must equal another record, with the way to change them instead of typing a line. */
const KEPT_ELSEWHERE: Record<string, string> = {
  ...Object.fromEntries(['150', '151', '152', '153'].map((code) => [code, STOCK])),
  ...Object.fromEntries(['101', '103', '121', '321'].map((code) => [code, CHEQUES])),
  ...Object.fromEntries(['590', '591', '690', '692', '697', '698'].map((code) => [code, YEAR_END])),
};

/** Why an account takes no typed lines, if it takes none. */
export function whyNotManual(code: string): string | null {
  const main = code.slice(0, 3);
  if (main.length < 3) return `${code} bir hesap grubudur; altındaki hesaplardan birini seçin`;
  return KEPT_ELSEWHERE[main] ? `${main} hesabı yalnızca ${KEPT_ELSEWHERE[main]}` : null;
}

export const needsParty = (code: string): boolean => code === '120' || code === '320';
export const needsVatRate = (code: string): boolean => /^[13]91/.test(code);

const amountOf = (typed: string | null | undefined): bigint => money.parse(typed ?? '0');

// A sum means nothing while one of its figures is unreadable.
const WHEN_READABLE = { when: ({ issues }: { issues: unknown[] }): boolean => issues.length === 0 };

const ManualLineInput = z
  .strictObject({
    account: AccountCode,
    debit: optional(MoneyInput),
    credit: optional(MoneyInput),
    description: optional(text(200)),
    /** Required on 120 and 320. */
    partyId: optional(Id),
    dueDate: optional(DateInput),
    /** Required on 191 and 391. */
    vatRate: optional(PercentInput),
  })
  .superRefine(({ account, debit, credit, partyId, dueDate, vatRate }, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    const barred = whyNotManual(account);
    if (barred) refuse('account', barred);
    const sides = [debit, credit].filter((side) => amountOf(side) > 0n).length;
    if (sides === 0) refuse('debit', 'Borç ya da alacak tutarı girin');
    if (sides === 2) refuse('credit', 'Bir satırda hem borç hem alacak olamaz');

    if (needsParty(account)) {
      if (!partyId) refuse('partyId', `${account} hesabı için cari seçin`);
    } else if (partyId ?? dueDate) {
      refuse(partyId ? 'partyId' : 'dueDate', 'Cari ve vade yalnızca 120 ve 320 hesaplarına girilir');
    }
    if (needsVatRate(account)) {
      if (!/[1-9]/.test(vatRate ?? '')) refuse('vatRate', 'KDV satırının oranını seçin');
    } else if (vatRate) {
      refuse('vatRate', 'KDV oranı yalnızca 191 ve 391 hesaplarına girilir');
    }
  }, WHEN_READABLE);

export const ManualEntryInput = z
  .strictObject({
    date: DateInput,
    description: text(200, 'Açıklama gereklidir'),
    lines: z
      .array(ManualLineInput)
      .min(2, 'Bir fişte en az iki satır olmalıdır')
      .max(MAX_ENTRY_LINES, `Bir fişte en fazla ${MAX_ENTRY_LINES} satır olabilir`),
  })
  .superRefine(({ lines }, context) => {
    const refuse = (message: string): void => context.addIssue({ code: 'custom', path: ['lines'], message });
    const debit = sumBy(lines, (line) => amountOf(line.debit));
    const credit = sumBy(lines, (line) => amountOf(line.credit));
    const lira = (amount: bigint): string => formatMoney(money.format(amount));
    if (debit !== credit) refuse(`Fiş denk değil: borç ${lira(debit)}, alacak ${lira(credit)}`);
    else if (debit > money.max) refuse(`Fiş toplamı en fazla ${lira(money.max)} olabilir`);

    // Typed KDV lines count in the summary, so a typed offset would wipe the month's return.
    const has = (accounts: RegExp, side: 'debit' | 'credit'): boolean =>
      lines.some((line) => accounts.test(line.account) && amountOf(line[side]) > 0n);
    const emptiesOutput = has(/^391/, 'debit') && has(/^(19[01]|360)/, 'credit');
    if (emptiesOutput || (has(/^190/, 'debit') && has(/^191/, 'credit')))
      refuse('KDV mahsubu elle girilmez; Ay sonu ekranının önerdiği kaydı kullanın');
  }, WHEN_READABLE);
export type ManualEntryInput = z.infer<typeof ManualEntryInput>;

export const EntryReversalInput = z.strictObject({
  date: DateInput,
  reason: text(200, 'Gerekçe gereklidir'),
});
export type EntryReversalInput = z.infer<typeof EntryReversalInput>;

export const manualEntriesApi = defineApi('accounting', {
  createJournalEntry: {
    method: 'POST',
    path: '/journal-entries',
    summary: 'Posts a manual entry (mahsup fişi), if its debits equal its credits',
    access: allOf('accounting:view', 'accounting:create'),
    body: ManualEntryInput,
    reply: JournalEntry,
    status: 201,
  },
  reverseJournalEntry: {
    method: 'POST',
    path: '/journal-entries/:id/reverse',
    summary: 'Corrects a manual entry by posting it with its sides swapped; replies with the new entry',
    access: allOf('accounting:view', 'accounting:edit'),
    params: ById,
    body: EntryReversalInput,
    reply: JournalEntry,
    status: 201,
  },
});
