import type { MongoClient, UUID } from 'mongodb';

const LOOK_INTERVAL_MS = 1000;
/** A living process is never this long between two queries of one transaction, unless it is starved. */
const STALLED_MS = 3000;

interface IdleSession {
  lsid: { id: UUID };
  transaction: { parameters: { txnNumber: unknown }; timeActiveMicros: unknown };
}

/**
 * MongoDB keeps the transaction of a killed or frozen process open for a minute, and with it the
 * company's guard. This ends it sooner. That is always safe: an owner that is alive runs it again.
 */
export class StalledTransactions {
  /** When each was first seen exactly as it is now. */
  private firstSeen = new Map<string, number>();
  private lookedAt = 0;

  /** `ownName` is this process's application name, and `family` what its replicas' names begin with. */
  constructor(
    private readonly client: MongoClient,
    private readonly family: string,
    private readonly ownName: string,
  ) {}

  /** Looks only while `write` is kept waiting, so a quick one costs no query. */
  clearWayFor<T>(write: Promise<T>): Promise<T> {
    // If looking fails, MongoDB ends them itself within the minute.
    const timer = setInterval(() => void this.abortAny().catch(() => undefined), LOOK_INTERVAL_MS).unref();
    return write.finally(() => clearInterval(timer));
  }

  private async abortAny(): Promise<void> {
    const now = Date.now();
    if (now - this.lookedAt < LOOK_INTERVAL_MS / 2) return;
    this.lookedAt = now;
    const admin = this.client.db('admin');
    const appName = { $regex: `^${this.family}`, $ne: this.ownName };
    const idle = await admin
      .aggregate<IdleSession>(
        [
          { $currentOp: { idleSessions: true } },
          { $match: { type: 'idleSession', appName, transaction: { $exists: true } } },
        ],
        { readConcern: 'local' },
      )
      .toArray();

    const sightings = idle.map(({ lsid, transaction }) => {
      const state = [lsid.id, transaction.parameters.txnNumber, transaction.timeActiveMicros]
        .map(String)
        .join();
      return { id: lsid.id, state, since: this.firstSeen.get(state) ?? Date.now() };
    });
    this.firstSeen = new Map(sightings.map(({ state, since }) => [state, since]));
    const stalled = sightings.filter(({ since }) => now - since >= STALLED_MS);
    // An empty list would mean every session.
    if (stalled.length > 0) await admin.command({ killSessions: stalled.map(({ id }) => ({ id })) });
  }
}
