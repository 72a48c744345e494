import type { Envelope, ServiceName } from '@ta/contracts';
import type { Origin } from '../../context';

/** A company's outbox has reached `head`. Some or all of the new events may come along. */
export interface Announcement {
  companyId: string;
  head: number;
  events: Envelope[];
  /** The restore that the producer's data comes from, if any. */
  epoch?: string;
}

export interface Audience {
  /** Replicas that share a group share the work. Without one, the listener hears all that comes from now on. */
  group?: string;
  producers: readonly ServiceName[];
}

export interface FeedQuery {
  after: number;
  /** The producer first catches up with those it answers. */
  settle?: boolean;
}

export type FeedPage = Pick<Announcement, 'head' | 'events'>;
export type Feed = (origin: Origin, query: FeedQuery) => Promise<FeedPage>;

export type Listener = (producer: ServiceName, announcement: Announcement) => void;
export type Unsubscribe = () => Promise<void>;

/**
 * Carries announcements from producers to consumers. It may lose, repeat or reorder them:
 * cursors and the producers' feeds make delivery exact.
 */
export interface Transport {
  /** The feeds of the producers that are running in this process, where services share one. */
  readonly localFeeds?: Map<ServiceName, Feed>;
  publish(producer: ServiceName, announcements: readonly Announcement[]): Promise<void>;
  /** Returns at once, and keeps trying while the transport is down. */
  subscribe(audience: Audience, listener: Listener): Unsubscribe;
  /** False while a subscriber cannot hear. */
  isConnected(): boolean;
  close(): Promise<void>;
}
