import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Companies } from '@ta/identity';
import { issuedRunsOf, Numberings } from '@ta/sales';
import type { RecordOf } from '@ta/service-kit';
import * as z from 'zod';
import type { Installation } from '../installation';
import { PARTIAL } from './archive';

const Issued = z.object({
  companyId: z.string(),
  company: z.string(),
  series: z.string(),
  first: z.int(),
  last: z.int(),
  /** When the series was first seen to have got that far. */
  seenAt: z.coerce.date(),
});
export type Issued = z.infer<typeof Issued>;

const keyOf = ({ companyId, series }: Issued): string => `${companyId}:${series}`;
const fileIn = (folder: string): string => join(folder, 'issued-numbers.json');

/** The furthest that each series has got in any of the lists. */
function furthest(...lists: Issued[][]): Issued[] {
  const byKey = new Map<string, Issued>();
  for (const issued of lists.flat()) {
    if (issued.last > (byKey.get(keyOf(issued))?.last ?? 0)) byKey.set(keyOf(issued), issued);
  }
  return [...byKey.values()];
}

/** The parts of `noted` that lie beyond `held`. */
export function issuedBeyond(noted: Issued[], held: Issued[]): Issued[] {
  const lasts = new Map(held.map((issued) => [keyOf(issued), issued.last]));
  return furthest(noted)
    .map((issued) => ({ ...issued, first: Math.max(issued.first, (lasts.get(keyOf(issued)) ?? 0) + 1) }))
    .filter(({ first, last }) => first <= last);
}

export async function readIssued(installation: Installation): Promise<Issued[]> {
  const companies = await installation
    .db('identity')
    .collection<RecordOf<typeof Companies>>(Companies.collection)
    .find({}, { projection: { name: 1 } })
    .toArray();
  const names = new Map(companies.map(({ _id, name }) => [_id, name]));
  const numberings = await installation
    .db('sales')
    .collection<RecordOf<typeof Numberings> & { companyId: string }>(Numberings.collection)
    .find()
    .toArray();
  const seenAt = new Date();
  return numberings.flatMap(({ companyId, ...numbering }) =>
    issuedRunsOf(numbering).map((run) => ({
      companyId,
      company: names.get(companyId) ?? companyId,
      ...run,
      seenAt,
    })),
  );
}

/** What has been noted in a backup folder. A missing or spoilt note must never stand in a restore's way. */
export async function readNoted(folder: string): Promise<Issued[]> {
  try {
    return z.array(Issued).parse(JSON.parse(await readFile(fileIn(folder), 'utf8')));
  } catch {
    return [];
  }
}

/** Notes beside the backups how far each series has got, which no backup can know of the time after it. */
export async function noteIssued(installation: Installation, folder: string): Promise<void> {
  const [noted, issued] = [await readNoted(folder), await readIssued(installation)];
  if (issuedBeyond(issued, noted).length === 0) return;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const partial = `${fileIn(folder)}.${randomUUID().slice(0, 8)}${PARTIAL}`;
  await writeFile(partial, JSON.stringify(furthest(noted, issued)), { mode: 0o600, flush: true });
  await rename(partial, fileIn(folder));
}
