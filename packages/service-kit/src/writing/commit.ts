import { auditEventOf, Refusal, type Envelope, type EventType } from '@ta/contracts';
import { PLATFORM, type Origin, type Transaction } from '../context';
import type { Staging } from '../data/staging';
import { appendToOutbox, FEED_PAGE_SIZE, takeGuard } from '../events/outbox';
import { giveWay } from '../right-of-way';
import type { Runtime } from '../runtime';

/** Names, by `Store.expect`, what a write will read by id. It runs before any write of its commit does. */
export type Expectation = (tx: Transaction) => void;

export interface Write {
  origin: Origin;
  expect?: Expectation;
  body(tx: Transaction): Promise<unknown>;
}

export interface Committed {
  /** One per write, in order. */
  outcomes: PromiseSettledResult<unknown>[];
  events: Envelope[];
}

type Unnumbered = Omit<Envelope, 'seq'>;

/**
 * Runs one company's writes in a single transaction. A write that is refused before it has changed
 * anything fails alone; any other failure rolls them all back and is thrown.
 */
export function commit(runtime: Runtime, companyId: string, writes: readonly Write[]): Promise<Committed> {
  return runtime.database.stagedTransaction(async (staging) => {
    const guard = await takeGuard(runtime.database, staging.session, companyId);
    const announced: Unnumbered[] = [];

    if (guard.isFirstWrite && companyId !== PLATFORM && runtime.definition.setUpCompany) {
      const origin = { companyId, actor: null, requestId: 'company-set-up' };
      const setUp = openTransaction(runtime, staging, origin, guard.head);
      await runtime.definition.setUpCompany(setUp.tx);
      announced.push(...setUp.events);
    }

    for (const { origin, expect } of writes)
      expect?.(openTransaction(runtime, staging, origin, guard.head).tx);

    const outcomes: Committed['outcomes'] = [];
    for (const write of writes) {
      const open = openTransaction(runtime, staging, write.origin, guard.head + announced.length);
      try {
        outcomes.push({ status: 'fulfilled', value: await write.body(open.tx) });
        announced.push(...open.events);
      } catch (reason) {
        if (open.hasWritten || !(reason instanceof Refusal)) throw reason;
        outcomes.push({ status: 'rejected', reason });
      }
    }

    const events = announced.map((event, index) => ({ ...event, seq: guard.head + index + 1 }));
    if (events.length > FEED_PAGE_SIZE) await giveWay(companyId);
    await appendToOutbox(runtime.database, staging, events);
    return { outcomes, events };
  });
}

interface OpenTransaction {
  tx: Transaction;
  events: Unnumbered[];
  hasWritten: boolean;
}

function openTransaction(
  runtime: Runtime,
  staging: Staging,
  origin: Origin,
  headBefore: number,
): OpenTransaction {
  const { companyId, actor } = origin;
  let { requestId } = origin;
  const now = runtime.clock();

  function emit<Data>({ producer, type, data: schema }: EventType<Data>, data: Data): void {
    if (producer !== runtime.name) throw new Error(`${runtime.name} cannot announce ${producer}'s ${type}`);
    // Parsing drops any field that the contract does not name, so none leaks by accident.
    const by = actor && { id: actor.id, name: actor.name };
    open.events.push({
      producer,
      companyId,
      type,
      at: now.toISOString(),
      actor: by,
      requestId,
      data: schema.parse(data),
    });
  }

  const open: OpenTransaction = {
    events: [],
    hasWritten: false,
    tx: {
      companyId,
      actor,
      now,
      db: (model) => runtime.database.store(model, companyId, staging, () => (open.hasWritten = true)),
      acrossCompanies: (model) => runtime.acrossCompanies(model, staging),
      emit,
      head: () => headBefore + open.events.length,
      settings: (schema) => runtime.settingsOf(schema),
      continueRequest: (id) => void (requestId = id),
      audit: (record) => {
        emit(auditEventOf(runtime.name), record);
      },
    },
  };
  return open;
}
