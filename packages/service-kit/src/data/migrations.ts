import { setTimeout as sleep } from 'node:timers/promises';
import type { Collection, Db } from 'mongodb';
import { checkDataIsUsable, META } from './data-state';
import { newId } from './ids';

/**
 * Takes a database from the previous schema version to `version`; the first migration is 2.
 * A crash can interrupt `up`, so it must be safe to run again.
 */
export interface Migration {
  version: number;
  up(db: Db): Promise<void>;
}

interface SchemaState {
  _id: 'schema';
  version: number;
  lease: { owner: string; until: Date } | null;
}

const LEASE_MS = 15_000;

export const latestVersion = (migrations: readonly Migration[]): number => migrations.length + 1;

/** Brings a database to the latest version. Replicas that start together take turns under a lease. */
export async function migrate(db: Db, migrations: readonly Migration[]): Promise<void> {
  if (migrations.some(({ version }, index) => version !== index + 2)) {
    throw new Error('Migrations must be numbered 2, 3, 4 and so on');
  }
  const latest = latestVersion(migrations);
  const meta = db.collection<SchemaState>(META);
  await checkDataIsUsable(db, latest);
  // A database without a version is new, and new data is written in the latest format.
  await meta.updateOne(
    { _id: 'schema' },
    { $setOnInsert: { version: latest, lease: null } },
    { upsert: true },
  );

  for (;;) {
    // Again each time, since a newer replica may be migrating beside this one.
    const version = (await checkDataIsUsable(db, latest)).version ?? latest;
    const next = migrations[version - 1];
    if (!next) return;
    if (!(await runUnderLease(db, meta, next))) await sleep(250);
  }
}

async function runUnderLease(db: Db, meta: Collection<SchemaState>, migration: Migration): Promise<boolean> {
  const owner = newId();
  const renewal = (): { $set: Pick<SchemaState, 'lease'> } => ({
    $set: { lease: { owner, until: new Date(Date.now() + LEASE_MS) } },
  });
  const free = { $or: [{ lease: null }, { 'lease.until': { $lt: new Date() } }] };
  const taken = await meta.updateOne({ version: migration.version - 1, ...free }, renewal());
  if (taken.matchedCount === 0) return false;

  const mine = { 'lease.owner': owner };
  // A failed renewal at worst lets another replica repeat a migration, which is safe.
  const timer = setInterval(() => void meta.updateOne(mine, renewal()).catch(() => undefined), LEASE_MS / 3);
  try {
    await migration.up(db);
    await meta.updateOne(mine, { $set: { version: migration.version } });
    return true;
  } finally {
    clearInterval(timer);
    await meta.updateOne(mine, { $set: { lease: null } });
  }
}
