import type { Envelope, EventType, ServiceName } from '@ta/contracts';
import type { Transaction } from '../context';

/** An event's data as its schema reads it. It is parsed once, however many subscriptions take it. */
type DataOf = <Data>(schema: EventType<Data>['data'], event: Envelope) => Data;

export type Subscription = { producer: ServiceName } & (
  | { type: string; handle(tx: Transaction, event: Envelope, dataOf: DataOf): Promise<void> }
  | { type: string; handleRun(tx: Transaction, events: readonly Envelope[]): Promise<void> }
  | { type: string; readAhead(tx: Transaction, events: readonly Envelope[], dataOf: DataOf): Promise<void> }
  | { type: null; handleBatch(tx: Transaction, events: readonly Envelope[]): Promise<void> }
);

/** Handles each event of a type exactly once, in order, in the transaction that moves the cursor past it. */
export function on<Data>(
  { producer, type, data: schema }: EventType<Data>,
  handler: (tx: Transaction, data: Data, event: Envelope) => Promise<void>,
): Subscription {
  return { producer, type, handle: (tx, event, dataOf) => handler(tx, dataOf(schema, event), event) };
}

/** Sees a batch's events of a type before any is handled, to read in a few queries what their handlers will. */
export function ahead<Data>(
  { producer, type, data: schema }: EventType<Data>,
  read: (tx: Transaction, all: Data[]) => Promise<void> | void,
): Subscription {
  return {
    producer,
    type,
    readAhead: async (tx, events, dataOf) =>
      read(
        tx,
        events.map((event) => dataOf(schema, event)),
      ),
  };
}

/** Like `on`, but takes the events of its type that follow one another together, as an import sends them. */
export function onRun<Data>(
  { producer, type, data: schema }: EventType<Data>,
  handler: (tx: Transaction, run: Data[]) => Promise<void>,
): Subscription {
  return {
    producer,
    type,
    handleRun: (tx, events) =>
      handler(
        tx,
        events.map(({ data }) => schema.parse(data)),
      ),
  };
}

/** Hands events to their subscriptions in order. A run stays whole unless someone takes its events one by one. */
export async function deliver(
  tx: Transaction,
  subscriptions: readonly Subscription[],
  events: readonly Envelope[],
): Promise<void> {
  const parsed = new Map<Envelope, { schema: unknown; data: unknown }>();
  const dataOf: DataOf = (schema, event) => {
    if (parsed.get(event)?.schema !== schema) parsed.set(event, { schema, data: schema.parse(event.data) });
    return parsed.get(event)?.data as never;
  };
  for (const subscription of subscriptions) {
    if (!('readAhead' in subscription)) continue;
    const own = events.filter(({ type }) => type === subscription.type);
    if (own.length > 1) await subscription.readAhead(tx, own, dataOf);
  }

  let run: Envelope[] = [];
  for (const [index, event] of events.entries()) {
    run.push(event);
    const interested = subscriptions.filter(({ type }) => type === event.type);
    if (events[index + 1]?.type === event.type && interested.every((each) => 'handleRun' in each)) continue;
    if (interested.length > 0) tx.continueRequest(event.requestId);
    for (const subscription of interested) {
      if ('handleRun' in subscription) await subscription.handleRun(tx, run);
      else if ('handle' in subscription) await subscription.handle(tx, event, dataOf);
    }
    run = [];
  }
  for (const subscription of subscriptions) {
    if (subscription.type === null) await subscription.handleBatch(tx, events);
  }
}

/** Like `on`, but takes all of a producer's events that are applied together, so that it can write in bulk. */
export function onBatch(
  producer: ServiceName,
  handleBatch: (tx: Transaction, events: readonly Envelope[]) => Promise<void>,
): Subscription {
  return { producer, type: null, handleBatch };
}

/** The events of one type in a batch, in order. */
export function eventsOf<Data>(
  { type, data: schema }: EventType<Data>,
  events: readonly Envelope[],
): { data: Data; event: Envelope }[] {
  return events
    .filter((event) => event.type === type)
    .map((event) => ({ data: schema.parse(event.data), event }));
}
