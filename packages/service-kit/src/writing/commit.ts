import { auditEventOf, Refusal, type Envelope, type EventType } from '@ta/contracts';
import type { ClientSession } from 'mongodb';
import { PLATFORM, type Origin, type Transaction } from '../context';
import { appendToOutbox, takeGuard } from '../events/outbox';
import type { Runtime } from '../runtime';

export interface Write {
  origin: Origin;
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
  return runtime.database.transaction(async (session) => {
    const guard = await takeGuard(runtime.database, session, companyId);
    const announced: Unnumbered[] = [];

    if (guard.isFirstWrite && companyId !== PLATFORM && runtime.definition.setUpCompany) {
      const origin = { companyId, actor: null, requestId: 'company-set-up' };
      const setUp = openTransaction(runtime, session, origin, guard.head);
      await runtime.definition.setUpCompany(setUp.tx);
      announced.push(...setUp.events);
    }

    const outcomes: Committed['outcomes'] = [];
    for (const write of writes) {
      const open = openTransaction(runtime, session, write.origin, guard.head + announced.length);
      try {
        outcomes.push({ status: 'fulfilled', value: await write.body(open.tx) });
        announced.push(...open.events);
      } catch (reason) {
        if (open.hasWritten || !(reason instanceof Refusal)) throw reason;
        outcomes.push({ status: 'rejected', reason });
      }
    }

    const events = announced.map((event, index) => ({ ...event, seq: guard.head + index + 1 }));
    await appendToOutbox(runtime.database, session, events);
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
  session: ClientSession,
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
      db: (model) =>
        runtime.database.store(model, { companyId, session, onWrite: () => (open.hasWritten = true) }),
      acrossCompanies: (model) => runtime.acrossCompanies(model, session),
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
