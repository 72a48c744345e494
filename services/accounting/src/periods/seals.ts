import type { Closure } from '@ta/contracts';
import type { Money } from '@ta/domain';
import {
  defineModel,
  field,
  type Filter,
  type Reader,
  type RecordOf,
  type Transaction,
} from '@ta/service-kit';
import { Lines, type LineRecord } from '../ledger/ledger.model';

/**
 * What a month held when it closed, so that any later change shows. The entries that close a year are in no
 * month's seal, since they are made once the months are closed; the year has its own.
 */
export const Seals = defineModel(
  'seals',
  {
    /** A month, or a year. */
    period: field.text(),
    closedAt: field.moment(),
    closedBy: field.nullable(field.text()),
    accounts: field.list(
      field.object({ account: field.text(), debit: field.scaled(), fingerprint: field.scaled() }),
    ),
  },
  [[{ period: 1 }, { unique: true }]],
);

export type SealRecord = RecordOf<typeof Seals>;

export interface Imprint {
  period: string;
  account: string;
  debit: Money;
  fingerprint: bigint;
}

const PERIOD = {
  $cond: [{ $eq: ['$source.type', 'year-end'] }, '$source.id', { $substrBytes: ['$position', 0, 7] }],
};

const SEALED_FIELDS = [
  'position',
  'date',
  'debit',
  'credit',
  'partyId',
  'vatRate',
  'source.id',
  'description',
];
const LINE_TEXT = {
  $concat: SEALED_FIELDS.flatMap((name) => [{ $ifNull: [{ $toString: `$${name}` }, ''] }, '|']),
};

/** Hashes are added, so their order does not matter; each is cut to 32 bits, so their sum cannot overflow. */
const FINGERPRINT = { $sum: { $mod: [{ $toHashedIndexKey: LINE_TEXT }, 2n ** 32n] } };

/** Each period's accounts, recounted from some lines. */
export function imprintsOf(reader: Reader, lines: Filter<LineRecord>): Promise<Imprint[]> {
  return reader.db(Lines).aggregate([
    { $match: lines },
    {
      $group: {
        _id: { period: PERIOD, account: '$account' },
        debit: { $sum: '$debit' },
        fingerprint: FINGERPRINT,
      },
    },
    { $set: { period: '$_id.period', account: '$_id.account' } },
  ]);
}

export async function seal(tx: Transaction, periods: string[], lines: Filter<LineRecord>): Promise<void> {
  const imprints = Map.groupBy(await imprintsOf(tx, lines), (imprint) => imprint.period);
  await tx.db(Seals).insert(
    ...periods.map((period) => ({
      _id: `${tx.companyId}:${period}`,
      period,
      closedAt: tx.now,
      closedBy: tx.actor?.name ?? null,
      accounts: (imprints.get(period) ?? []).map(({ account, debit, fingerprint }) => ({
        account,
        debit,
        fingerprint,
      })),
    })),
  );
}

export const findSeal = (reader: Reader, period: string): Promise<SealRecord | null> =>
  reader.db(Seals).findOne({ period });

export const presentClosure = (found: SealRecord | null | undefined): Closure | null =>
  found ? { at: found.closedAt.toISOString(), by: found.closedBy } : null;
