import { periodInWords, type Period } from '@ta/contracts';
import { addDays, formatNumber, type Money } from '@ta/domain';
import { conflict, PartyCopies, type Reader } from '@ta/service-kit';
import { Accounts } from '../chart/account.model';
import { lineageOf, PARTY_ACCOUNTS } from '../chart/codes';
import { balancesOf } from '../ledger/draft-lines';
import { during, Entries, Lines } from '../ledger/ledger.model';
import { balanceOf, turnoverByAccount } from '../ledger/turnover';
import { hledgerText, type HledgerEntry, type Posting } from './hledger-text';

const MAX_LINES = 200_000;

/** Written from the lines themselves, so that hledger's totals are an independent check on ours. */
export async function readHledgerJournal(reader: Reader, period: Period): Promise<string> {
  if ((await reader.db(Lines).count(during(period))) > MAX_LINES) {
    const most = formatNumber(String(MAX_LINES));
    throw conflict(
      'report/too-long',
      `Dosya en fazla ${most} yevmiye satırı alır. Daha kısa bir dönem seçin.`,
    );
  }
  const lines = await reader
    .db(Lines)
    .find(during(period), { sort: { position: 1 }, omit: ['cause', 'source'] });
  const headings = await reader
    .db(Entries)
    .find(during(period), { sort: { position: 1 }, omit: ['words', 'accounts'] });
  const names = new Map((await reader.db(Accounts).find()).map(({ code, name }) => [code, name]));
  const parties = await PartyCopies.read(reader, [...new Set(lines.flatMap((line) => line.partyId ?? []))]);

  function postingOf(account: string, amount: Money, partyId: string | null = null): Posting {
    const levels = lineageOf(account).filter((code) => code.length >= 3);
    const party = partyId && PARTY_ACCOUNTS.includes(account) ? parties.get(partyId)?.name : undefined;
    return {
      amount,
      path: [...levels.map((code) => `${code} ${names.get(code) ?? ''}`), ...(party ? [party] : [])],
    };
  }

  const byEntry = Map.groupBy(lines, (line) => line.entryId);
  const entries = headings.flatMap(({ _id, date, number, description, source }): HledgerEntry[] => {
    const postings = byEntry.get(_id)?.map((line) => postingOf(line.account, balanceOf(line), line.partyId));
    return postings ? [{ date, number, description: `${source.number} ${description}`, postings }] : [];
  });
  if (period.from) {
    const date = addDays(period.from, -1);
    const before = balancesOf(await turnoverByAccount(reader, { to: date }));
    const postings = before.map(({ account, amount }) => postingOf(account, amount));
    entries.unshift({ date, number: 'devir', description: 'Önceki bakiyeler', postings });
  }
  return hledgerText(`Yevmiye defteri, ${periodInWords(period)}`, entries);
}
