import type { Db, FindOptions } from 'mongodb';

/** The collection in which a database says what it holds. */
export const META = 'meta';

/** Stored data, or a backup of it, that cannot be used as it is. The message is one sentence for the operator. */
export class DataError extends Error {}

/** Left by a restore. Its epoch tells the restored data's events from those of the data that it replaced. */
export interface RestoreMark {
  _id: 'restore';
  epoch: string;
  isFinished: boolean;
}

export interface DataState {
  /** Absent from a database that no service has started on. */
  version?: number;
  epoch?: string;
  isHalfRestored: boolean;
}

export async function readDataState(db: Db, options?: FindOptions): Promise<DataState> {
  const records = await db
    .collection(META)
    .find<RestoreMark | { _id: 'schema'; version: number }>({}, options)
    .toArray();
  const mark = records.find((record) => record._id === 'restore');
  return {
    version: records.find((record) => record._id === 'schema')?.version,
    epoch: mark?.epoch,
    isHalfRestored: mark?.isFinished === false,
  };
}

/** Refuses, without writing, data that a release whose latest schema version is `latest` must leave alone. */
export async function checkDataIsUsable(db: Db, latest: number): Promise<DataState> {
  const state = await readDataState(db);
  if (state.isHalfRestored) {
    throw new DataError(`A restore into ${db.databaseName} did not finish; run the restore again.`);
  }
  if (state.version !== undefined && state.version > latest) {
    throw new DataError(
      `${db.databaseName} holds data of schema version ${state.version}, but this release knows only ${latest}; run a newer release.`,
    );
  }
  return state;
}
