import type { YearEnd } from '@ta/contracts';
import { money } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { balancesOf } from '../ledger/draft-lines';
import { Entries, type EntryRecord } from '../ledger/ledger.model';
import { turnoverByAccount } from '../ledger/turnover';
import { presentLines } from '../month-end/present-lines';
import { hasPostingsBefore } from '../periods/months';
import { readLock } from '../periods/period-lock.model';
import { findSeal, presentClosure } from '../periods/seals';
import { YEAR_END } from './before-closing';
import { journalLinesOf } from './journal-lines';
import { closingSteps, resultOf, type Step } from './closing-rules';

export const entriesOfYearEnd = (year: string): Record<string, string> => ({
  ...YEAR_END,
  'source.id': year,
});

export async function plannedSteps(reader: Reader, year: string): Promise<Step[]> {
  return closingSteps(Number(year), balancesOf(await turnoverByAccount(reader, { to: `${year}-12-31` })));
}

/** Those of the closing that stands. A reopening reverses each entry once, so the earlier ones pair off. */
export async function postedSteps(reader: Reader, year: string): Promise<(Step & { entry: EntryRecord })[]> {
  const all = await reader.db(Entries).find(entriesOfYearEnd(year), { sort: { year: 1, sequence: 1 } });
  const standing = [...Map.groupBy(all, (entry) => entry.year).values()].flatMap((entries) =>
    entries.slice(entries.findLastIndex(({ source }) => source.cancellation) + 1),
  );
  const lines = Map.groupBy(await journalLinesOf(reader, standing), (line) => line.entryId);
  return standing.map((entry) => {
    const { kind, date, description } = entry;
    return { entry, kind, date, description, lines: balancesOf(lines.get(entry._id) ?? []) };
  });
}

export async function obstacleToClosing(reader: Reader, year: string): Promise<string | null> {
  const previous = String(Number(year) - 1);
  const hasEarlierPostings = await hasPostingsBefore(reader, year);
  if (hasEarlierPostings && !(await findSeal(reader, previous))) return `Önce ${previous} yılını kapatın.`;
  const { through } = await readLock(reader);
  return through !== null && through >= `${year}-12` ? null : `Önce Aralık ${year} dönemini kapatın.`;
}

export async function obstacleToReopening(reader: Reader, year: string): Promise<string | null> {
  const next = String(Number(year) + 1);
  return (await findSeal(reader, next)) && `Yıllar sondan başa açılır; önce ${next} kapanışını geri alın.`;
}

export async function readYearEnd(reader: Reader, year: string): Promise<YearEnd> {
  const seal = await findSeal(reader, year);
  const found: (Step & { entry?: EntryRecord })[] = await (seal ? postedSteps : plannedSteps)(reader, year);
  const steps: YearEnd['steps'] = [];
  for (const { description, date, lines, entry } of found) {
    const shown = await presentLines(reader, lines);
    const reference = entry ? { id: entry._id, number: entry.number, total: shown.total } : null;
    steps.push({ description, date, ...shown, entry: reference });
  }
  return {
    year,
    closure: presentClosure(seal),
    obstacle: await (seal ? obstacleToReopening : obstacleToClosing)(reader, year),
    result: money.format(resultOf(found)),
    steps,
  };
}
