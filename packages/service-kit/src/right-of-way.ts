import { withinPatience } from './patience';
import { Turns } from './writing/turns';

/** Nobody waits for a request or a turn that has run this long, so an export holds up no screen. */
const HEAVY_AFTER_MS = 500;
/** Most requests end within it, and on a server that is never quiet an import still moves. */
const PAUSE_MS = 60;

export interface Visit {
  /** Null until the caller is known. */
  companyId: string | null;
}

// These are the process's: the services in it share its cores.
const turns = new Turns();
const visits = new Map<Visit, { startedAt: number; ended: Promise<void> }>();

/** Answers a request from outside, which other companies' heavy work in this process then gives way to. */
export async function withRightOfWay<T>(answer: (visit: Visit) => Promise<T>): Promise<T> {
  const visit: Visit = { companyId: null };
  const { promise: ended, resolve } = Promise.withResolvers<undefined>();
  visits.set(visit, { startedAt: performance.now(), ended });
  try {
    return await answer(visit);
  } finally {
    visits.delete(visit);
    resolve(undefined);
  }
}

/** Heavy work pauses here for the requests that other companies have under way. With none, it loses no time. */
export async function giveWay(companyId: string | null, patienceMs = PAUSE_MS): Promise<void> {
  const now = performance.now();
  const others = [...visits].flatMap(([visit, { startedAt, ended }]) =>
    visit.companyId !== companyId && now - startedAt < HEAVY_AFTER_MS ? [ended] : [],
  );
  if (others.length > 0) await withinPatience(Promise.all(others), patienceMs);
}

/** A company's heavy steps of one kind run one after another, and each then gives way for at most as long as it took. */
export function inTurn<T>(companyId: string, kind: 'report' | 'copying', step: () => Promise<T>): Promise<T> {
  return new Promise((resolve) => {
    void turns.take(`${companyId}:${kind}`, async () => {
      const startedAt = performance.now();
      const running = step();
      resolve(running);
      await withinPatience(running, HEAVY_AFTER_MS);
      await giveWay(companyId, performance.now() - startedAt);
    });
  });
}
