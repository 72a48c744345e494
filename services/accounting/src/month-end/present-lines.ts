import type { ProposedLine } from '@ta/contracts';
import { money, sumBy } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { accountsByCode } from '../chart/account.model';
import type { DraftLine } from '../ledger/draft';

/** An entry that may not be posted yet, as a journal would show it: debits first. */
export async function presentLines(
  reader: Reader,
  lines: DraftLine[],
): Promise<{ lines: ProposedLine[]; total: string }> {
  const accounts = await accountsByCode(
    reader,
    lines.map((line) => line.account),
  );
  const debits = lines.filter(({ amount }) => amount > 0n);
  return {
    lines: [...debits, ...lines.filter(({ amount }) => amount < 0n)].map(({ account, amount }) => ({
      account,
      accountName: accounts.get(account)?.name ?? '',
      debit: money.format(amount > 0n ? amount : 0n),
      credit: money.format(amount < 0n ? -amount : 0n),
    })),
    total: money.format(sumBy(debits, (line) => line.amount)),
  };
}
