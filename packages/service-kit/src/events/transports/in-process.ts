import type { ServiceName } from '@ta/contracts';
import type { Announcement, Audience, Feed, Listener, Transport, Unsubscribe } from './transport';

/** For services that share a process: what one commits goes straight to the others. */
export class InProcessTransport implements Transport {
  readonly localFeeds = new Map<ServiceName, Feed>();
  private readonly subscribers = new Set<{ audience: Audience; listener: Listener }>();

  publish(producer: ServiceName, announcements: readonly Announcement[]): Promise<void> {
    for (const { audience, listener } of this.subscribers) {
      if (!audience.producers.includes(producer)) continue;
      for (const announcement of announcements) listener(producer, announcement);
    }
    return Promise.resolve();
  }

  subscribe(audience: Audience, listener: Listener): Unsubscribe {
    const subscriber = { audience, listener };
    this.subscribers.add(subscriber);
    return () => {
      this.subscribers.delete(subscriber);
      return Promise.resolve();
    };
  }

  isConnected(): boolean {
    return true;
  }

  close(): Promise<void> {
    this.subscribers.clear();
    return Promise.resolve();
  }
}
