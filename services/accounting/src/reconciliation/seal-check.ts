import type { Finding, ReconciliationCheck } from '@ta/contracts';
import { addDays, formatMonth, sumBy } from '@ta/domain';
import type { Reader } from '@ta/service-kit';
import { during, Entries } from '../ledger/ledger.model';
import { daysOf } from '../periods/months';
import { readLock } from '../periods/period-lock.model';
import { imprintsOf, Seals, type Imprint, type SealRecord } from '../periods/seals';
import { YEAR_END } from '../year-end/before-closing';
import { aboutAccount, aboutEntry, compare, MAX_PROBLEMS } from './check';

const isYear = (period: string): boolean => period.length === 4;
const nameOf = (period: string): string => (isYear(period) ? `${period} yıl sonu` : formatMonth(period));
const keyOf = ({ period, account, debit, fingerprint }: Imprint): string =>
  [period, account, debit, fingerprint].join();

/** A closed month never changes: its lines still give the seal that was taken when it closed. */
export async function checkSeals(reader: Reader): Promise<ReconciliationCheck> {
  const { through } = await readLock(reader);
  const seals = await reader.db(Seals).find();
  const sealed = seals.flatMap(({ period, accounts }) => accounts.map((account) => ({ period, ...account })));
  // A year's opening is dated in the January after it, which may be open.
  const lines = through && during({ to: addDays(daysOf(through).to, 1) });
  const found = (lines ? await imprintsOf(reader, lines) : []).filter(({ period }) =>
    isYear(period) ? seals.some((each) => each.period === period) : period <= (through ?? ''),
  );

  const [sealedKeys, foundKeys] = [new Set(sealed.map(keyOf)), new Set(found.map(keyOf))];
  const changed = [...sealed, ...found].filter(
    (each) => sealedKeys.has(keyOf(each)) !== foundKeys.has(keyOf(each)),
  );
  const problems: Finding[] = [];
  for (const [period, imprints] of [...Map.groupBy(changed, (each) => each.period)].slice(0, MAX_PROBLEMS)) {
    const text = `${nameOf(period)} kapandıktan sonra satırları değişmiş`;
    problems.push(
      ...(await lateEntries(
        reader,
        seals.find((each) => each.period === period),
      )),
      ...[...new Set(imprints.map((each) => each.account))].map((account) => aboutAccount(account, text)),
    );
  }
  const debits = (imprints: Imprint[]): bigint => sumBy(imprints, (each) => each.debit);
  return compare('closed-months', debits(sealed), debits(found), problems);
}

async function lateEntries(reader: Reader, seal: SealRecord | undefined): Promise<Finding[]> {
  if (!seal || isYear(seal.period)) return [];
  const late = { ...during(daysOf(seal.period)), createdAt: { $gt: seal.closedAt }, $nor: [YEAR_END] };
  const entries = await reader.db(Entries).find(late, { limit: MAX_PROBLEMS });
  return entries.map(({ _id, number }) =>
    aboutEntry(_id, number, `${nameOf(seal.period)} kapandıktan sonra girilmiş`),
  );
}
