import { periodInWords, type ReportTable, type TrialBalance, type TrialBalanceQuery } from '@ta/contracts';
import { addDays, money, startOfYear, sumBy, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { accountsByCode } from '../chart/account.model';
import { lineageOf, mainAccountOf } from '../chart/codes';
import { balanceOf, balanceUnder, turnoverByAccount, turnoverUnder } from '../ledger/turnover';
import { turnoverUnclosedFrom } from '../statements/selected-lines';
import { column, unlessZero } from './table-parts';

export async function readTrialBalance(
  reader: Reader,
  query: Partial<TrialBalanceQuery>,
): Promise<TrialBalance> {
  const { from, to, detailed, beforeClosing } = query;
  const before = from ? await turnoverByAccount(reader, { to: addDays(from, -1) }) : [];
  const within =
    beforeClosing && to
      ? await turnoverUnclosedFrom(reader, { from, to }, startOfYear(to))
      : await turnoverByAccount(reader, { from, to });
  const levelsOf = (code: string): string[] => (detailed ? lineageOf(code).slice(2) : [mainAccountOf(code)]);
  const codes = [...new Set([...before, ...within].flatMap(({ account }) => levelsOf(account)))].sort();
  const accounts = await accountsByCode(reader, codes);

  const rows = codes
    .map((code) => {
      const [opening, turnover] = [balanceUnder(before, code), turnoverUnder(within, code)];
      return { code, opening, ...turnover, closing: opening + balanceOf(turnover) };
    })
    .filter((row) => row.opening !== 0n || row.debit !== 0n || row.credit !== 0n);
  const mains = rows.filter(({ code }) => code === mainAccountOf(code));
  const total = (pick: (row: (typeof rows)[number]) => Money): string => money.format(sumBy(mains, pick));

  return {
    rows: rows.map((row) => ({
      code: row.code,
      name: accounts.get(row.code)?.name ?? '',
      opening: money.format(row.opening),
      debit: money.format(row.debit),
      credit: money.format(row.credit),
      balance: money.format(balanceOf(row)),
      closing: money.format(row.closing),
    })),
    totals: {
      debit: total((row) => row.debit),
      credit: total((row) => row.credit),
      closingDebit: total(({ closing }) => (closing > 0n ? closing : 0n)),
      closingCredit: total(({ closing }) => (closing < 0n ? -closing : 0n)),
    },
  };
}

export async function trialBalanceTable(
  reader: Reader,
  query: Partial<TrialBalanceQuery>,
): Promise<ReportTable> {
  const { rows, totals } = await readTrialBalance(reader, query);
  const sidesOf = (balance: string): string[] =>
    balance.startsWith('-') ? ['0', balance.slice(1)] : [balance, '0'];
  return {
    title: query.detailed ? 'Ayrıntılı mizan' : 'Mizan',
    subtitle: periodInWords(query),
    columns: [
      column('Kod', 'text'),
      column('Hesap', 'text'),
      ...['Devir', 'Borç', 'Alacak', 'Borç bakiye', 'Alacak bakiye'].map((header) => column(header)),
    ],
    rows: [
      ...rows.map(({ code, name, opening, debit, credit, closing }) => ({
        cells: [code, name, ...[opening, debit, credit, ...sidesOf(closing)].map(unlessZero)],
        indent: code.split('.').length - 1,
        ...(query.detailed && !code.includes('.') && { look: 'heading' as const }),
      })),
      {
        look: 'total',
        cells: [null, 'Toplam', null, totals.debit, totals.credit, totals.closingDebit, totals.closingCredit],
      },
    ],
    notes: [
      'Eksi devir, alacak bakiyesidir.',
      ...(query.detailed ? ['Toplam, ana hesapların toplamıdır.'] : []),
      ...(query.beforeClosing ? ['Son yılın kapanış fişleri hariçtir.'] : []),
    ],
  };
}
