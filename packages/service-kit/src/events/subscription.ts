import type { Envelope, EventType, ServiceName } from '@ta/contracts';
import type { Transaction } from '../context';

export interface Subscription {
  producer: ServiceName;
  type: string;
  handle(tx: Transaction, event: Envelope): Promise<void>;
}

/** Handles each event of a type exactly once, in order, in the transaction that moves the cursor past it. */
export function on<Data>(
  { producer, type, data: schema }: EventType<Data>,
  handler: (tx: Transaction, data: Data, event: Envelope) => Promise<void>,
): Subscription {
  return { producer, type, handle: (tx, event) => handler(tx, schema.parse(event.data), event) };
}
