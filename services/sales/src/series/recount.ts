import { firstMissing } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { Documents } from '../documents/document.model';
import { isStarted, numberIn } from './brought-numbers';
import { Numberings } from './series.model';

export interface SeriesCount {
  name: string;
  allocated: number;
  found: number;
  missing?: string[];
}

interface NumbersSeen {
  _id: string;
  found: number;
  lowest: string;
  highest: string;
}

/** Sets the numbers that each series handed out against the distinct numbers that are on documents. */
export async function recountSeries(reader: Reader): Promise<SeriesCount[]> {
  const runs = (await reader.db(Numberings).find()).flatMap((numbering) => numbering.runs);
  // Numbers brought from another program count only where they joined one of our runs.
  const withinRuns = runs
    .filter(isStarted)
    .map((run) => ({ sortNumber: { $gte: numberIn(run, run.first), $lt: numberIn(run, run.next) } }));
  const seen = await reader.db(Documents).aggregate<NumbersSeen>([
    { $match: { sortNumber: { $gt: '' }, $or: [{ 'imported.ownNumber': null }, ...withinRuns] } },
    { $group: { _id: '$number' } },
    {
      $group: {
        _id: { $substrBytes: ['$_id', 0, 7] },
        found: { $sum: 1 },
        lowest: { $min: '$_id' },
        highest: { $max: '$_id' },
      },
    },
  ]);

  const counts = new Map<string, SeriesCount>(
    seen.map(({ _id, found }) => [_id, { name: _id, allocated: 0, found }]),
  );
  for (const { prefix, year, first, next } of runs) {
    const name = `${prefix}${year}`;
    const { found = 0, lowest, highest } = seen.find((numbers) => numbers._id === name) ?? {};
    // A stray number beyond the run must not make up for a missing one, so it widens the range.
    const from = Math.min(first, lowest ? sequenceOf(lowest) : first);
    const to = Math.max(next - 1, highest ? sequenceOf(highest) : 0);
    const allocated = to - from + 1;
    const gap = allocated > found && { missing: await missingFrom(reader, name, from, to) };
    counts.set(name, { name, allocated, found, ...gap });
  }
  return [...counts.values()].sort((a, b) => a.name.localeCompare(b.name));
}

const sequenceOf = (number: string): number => Number(number.slice(7));

async function missingFrom(reader: Reader, series: string, from: number, to: number): Promise<string[]> {
  const seen = await reader
    .db(Documents)
    .aggregate<{ _id: string }>([
      { $match: { number: { $gte: series, $lt: `${series}~` } } },
      { $group: { _id: '$number' } },
    ]);
  const missing = firstMissing(
    seen.map(({ _id }) => sequenceOf(_id)),
    from,
    to,
  );
  return missing.map((sequence) => series + String(sequence).padStart(9, '0'));
}
