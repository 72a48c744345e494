import type { Envelope, EventType, ServiceName } from '@ta/contracts';
import type { Transaction } from '../context';

export type Subscription = { producer: ServiceName } & (
  | { type: string; handle(tx: Transaction, event: Envelope): Promise<void> }
  | { type: null; handleBatch(tx: Transaction, events: readonly Envelope[]): Promise<void> }
);

/** Handles each event of a type exactly once, in order, in the transaction that moves the cursor past it. */
export function on<Data>(
  { producer, type, data: schema }: EventType<Data>,
  handler: (tx: Transaction, data: Data, event: Envelope) => Promise<void>,
): Subscription {
  return { producer, type, handle: (tx, event) => handler(tx, schema.parse(event.data), event) };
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
