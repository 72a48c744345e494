import './kafka-idle-fix';
import { setTimeout as sleep } from 'node:timers/promises';
import { Envelope, type ServiceName } from '@ta/contracts';
import { Kafka, logLevel, Partitioners, type Consumer, type Message, type Producer } from 'kafkajs';
import * as z from 'zod';
import { newId } from '../../data/ids';
import type { Logger } from '../../logger';
import type { KafkaOptions } from './kafka-settings';
import type { Announcement, Audience, Listener, Transport, Unsubscribe } from './transport';

/** An idle consumer fetches every second, and a group takes this long to notice that a member has died. */
const SILENCE_MS = 10_000;
const RECONNECT_MS = 2000;
// Brokers refuse a batch over 1 MB by default. A larger event travels by the feed instead.
const MAX_BATCH_BYTES = 900_000;

/** One event, or only the news that the company's outbox has reached `head`. */
const Payload = z.object({
  companyId: z.string(),
  head: z.int(),
  event: Envelope.optional(),
  epoch: z.string().optional(),
});

export const topicOf = (prefix: string, producer: ServiceName): string => `${prefix}.${producer}`;

/** One topic per producer, keyed by company. */
export class KafkaTransport implements Transport {
  private readonly kafka: Kafka;
  private readonly producer: Producer;
  private readonly knownTopics = new Set<string>();
  private readonly partitions: number;
  /** When each subscription last heard from the broker. */
  private readonly heardAt = new Map<Audience, number>();

  constructor(
    { partitions, ...connection }: KafkaOptions,
    private readonly prefix: string,
    private readonly log: Logger,
    private readonly onAnnouncement?: (producer: ServiceName) => void,
  ) {
    this.partitions = partitions;
    this.kafka = new Kafka({
      clientId: prefix,
      ...connection,
      connectionTimeout: 5000,
      retry: { retries: 4, maxRetryTime: 2000 },
      logLevel: logLevel.WARN,
      logCreator: () => (entry) => {
        log.debug(entry.log, 'kafkajs');
      },
    });
    this.producer = this.kafka.producer({
      createPartitioner: Partitioners.DefaultPartitioner,
      allowAutoTopicCreation: false,
    });
  }

  async publish(producer: ServiceName, announcements: readonly Announcement[]): Promise<void> {
    const topic = topicOf(this.prefix, producer);
    try {
      if (!this.knownTopics.has(topic)) {
        await this.createTopics([topic]);
        await this.producer.connect();
        this.knownTopics.add(topic);
      }
      for (const messages of batchesOf(announcements))
        await this.producer.send({ topic, messages, acks: -1 });
    } catch (error) {
      this.knownTopics.delete(topic);
      throw error;
    }
  }

  subscribe(audience: Audience, listener: Listener): Unsubscribe {
    const stopping = new AbortController();
    this.heardAt.set(audience, Date.now());
    const running = this.consumeUntil(stopping.signal, audience, listener);
    return async () => {
      stopping.abort();
      await running;
      this.heardAt.delete(audience);
    };
  }

  isConnected(): boolean {
    return [...this.heardAt.values()].every((at) => Date.now() - at < SILENCE_MS);
  }

  close(): Promise<void> {
    return this.producer.disconnect();
  }

  private async consumeUntil(stopping: AbortSignal, audience: Audience, listener: Listener): Promise<void> {
    const groupId = `${this.prefix}.${audience.group ?? `listener-${newId()}`}`;
    while (!stopping.aborted) {
      const consumer = this.kafka.consumer({
        groupId,
        sessionTimeout: 10_000,
        maxWaitTimeInMs: 1000,
        allowAutoTopicCreation: false,
        retry: { retries: 6, maxRetryTime: 2000, restartOnFailure: () => Promise.resolve(false) },
      });
      const ended = Promise.withResolvers<unknown>();
      stopping.addEventListener('abort', ended.resolve);
      consumer.on(consumer.events.FETCH, () => this.heardAt.set(audience, Date.now()));
      consumer.on(consumer.events.CRASH, ({ payload }) => {
        this.heardAt.set(audience, 0);
        ended.resolve(payload.error);
      });

      const cause = await this.consume(consumer, audience, listener).then(
        () => ended.promise,
        (error: unknown) => error,
      );
      stopping.removeEventListener('abort', ended.resolve);
      if (cause instanceof Error) this.log.warn({ err: cause }, 'Kafka cannot be read; reconnecting');
      await consumer.disconnect().catch(() => undefined);
      await sleep(RECONNECT_MS, undefined, { signal: stopping }).catch(() => undefined);
    }
  }

  private async consume(
    consumer: Consumer,
    { group, producers }: Audience,
    listener: Listener,
  ): Promise<void> {
    const byTopic = new Map(producers.map((producer) => [topicOf(this.prefix, producer), producer]));
    await this.createTopics([...byTopic.keys()]);
    await consumer.connect();
    await consumer.subscribe({ topics: [...byTopic.keys()], fromBeginning: group !== undefined });
    await consumer.run({
      // A listener without a group never comes back for its offsets.
      autoCommit: group !== undefined,
      eachBatch: ({ batch }) => {
        const producer = byTopic.get(batch.topic);
        for (const message of batch.messages) {
          const announcement = this.decode(message.value);
          if (!producer || !announcement) continue;
          this.onAnnouncement?.(producer);
          listener(producer, announcement);
        }
        return Promise.resolve();
      },
    });
  }

  private decode(value: Buffer | null): Announcement | null {
    try {
      const { companyId, head, event, epoch } = Payload.parse(JSON.parse(String(value)));
      return { companyId, head, events: event ? [event] : [], epoch };
    } catch (error) {
      this.log.warn({ err: error }, 'Skipped a Kafka message that is not an announcement');
      return null;
    }
  }

  private async createTopics(topics: string[]): Promise<void> {
    const admin = this.kafka.admin();
    try {
      await admin.connect();
      const existing = await admin.listTopics();
      for (const topic of topics.filter((name) => !existing.includes(name))) {
        // A new topic is briefly unknown to metadata requests; callers retry, so nothing waits for it here.
        await admin.createTopics({
          topics: [{ topic, numPartitions: this.partitions }],
          waitForLeaders: false,
        });
      }
    } finally {
      await admin.disconnect();
    }
  }
}

function batchesOf(announcements: readonly Announcement[]): Message[][] {
  const batches: Message[][] = [];
  let room = 0;
  for (const announcement of announcements) {
    for (const value of payloadsOf(announcement)) {
      const size = value.length + 200;
      if (size > room) {
        batches.push([]);
        room = MAX_BATCH_BYTES;
      }
      batches.at(-1)?.push({ key: announcement.companyId, value });
      room -= size;
    }
  }
  return batches;
}

function payloadsOf({ companyId, head, events, epoch }: Announcement): Buffer[] {
  const encode = (payload: z.infer<typeof Payload>): Buffer =>
    Buffer.from(JSON.stringify({ ...payload, epoch }));
  const payloads = events.map((event) => {
    const whole = encode({ companyId, head: event.seq, event });
    return whole.length < MAX_BATCH_BYTES ? whole : encode({ companyId, head: event.seq });
  });
  return events.at(-1)?.seq === head ? payloads : [...payloads, encode({ companyId, head })];
}
