import type { Period, TrialBalance } from '@ta/contracts';
import { addDays, money, sumBy, type Money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { accountsByCode } from '../chart/account.model';
import { balanceOf, balanceUnder, turnoverByAccount, turnoverUnder } from '../ledger/turnover';

export async function readTrialBalance(reader: Reader, period: Period): Promise<TrialBalance> {
  const before = period.from ? await turnoverByAccount(reader, { to: addDays(period.from, -1) }) : [];
  const within = await turnoverByAccount(reader, period);
  const codes = [...new Set([...before, ...within].map(({ account }) => account.slice(0, 3)))].sort();
  const accounts = await accountsByCode(reader, codes);

  const rows = codes
    .map((code) => {
      const [opening, turnover] = [balanceUnder(before, code), turnoverUnder(within, code)];
      return { code, opening, ...turnover, closing: opening + balanceOf(turnover) };
    })
    .filter((row) => row.opening !== 0n || row.debit !== 0n || row.credit !== 0n);
  const total = (pick: (row: (typeof rows)[number]) => Money): string => money.format(sumBy(rows, pick));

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
