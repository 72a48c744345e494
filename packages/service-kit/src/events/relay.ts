import type { Envelope } from '@ta/contracts';
import type { Runtime } from '../runtime';
import { headsSince } from './outbox';

const RETRY_MS = 2000;

/**
 * Tells the transport what has committed. It remembers nothing durably, because the outbox does:
 * when a message is lost, announcing the company's head is enough for consumers to fetch the rest.
 */
export class Relay {
  private readonly waiting = new Map<string, { head: number; events: Envelope[] }>();
  private sending: Promise<void> | null = null;
  private retry: NodeJS.Timeout | null = null;
  private isStopped = false;

  constructor(private readonly runtime: Runtime) {}

  /** Covers whatever committed just before a crash and was never sent. */
  async start(): Promise<void> {
    for (const { companyId, head } of await headsSince(this.runtime.platformContext(), undefined)) {
      this.enqueue(companyId, head, []);
    }
    this.flush();
  }

  announce(companyId: string, events: Envelope[]): void {
    // While the transport is down only heads are kept, so memory does not grow with the outage.
    this.enqueue(companyId, events.at(-1)?.seq ?? 0, this.retry ? [] : events);
    this.flush();
  }

  /** Sends what is waiting first, unless the transport is down. */
  async stop(): Promise<void> {
    while (this.sending) await this.sending;
    this.isStopped = true;
    if (this.retry) clearTimeout(this.retry);
  }

  private enqueue(companyId: string, head: number, events: Envelope[]): void {
    const earlier = this.waiting.get(companyId) ?? { head: 0, events: [] };
    this.waiting.set(companyId, {
      head: Math.max(head, earlier.head),
      events: [...earlier.events, ...events],
    });
  }

  private flush(): void {
    if (this.sending || this.retry || this.isStopped || this.waiting.size === 0) return;
    this.sending = this.send().finally(() => {
      this.sending = null;
      this.flush();
    });
  }

  private async send(): Promise<void> {
    const { epoch } = this.runtime;
    const announcements = [...this.waiting].map(([companyId, news]) => ({ companyId, epoch, ...news }));
    this.waiting.clear();
    try {
      await this.runtime.transport.publish(this.runtime.name, announcements);
    } catch (error) {
      this.runtime.log.warn({ err: error }, 'Events could not be published; they wait in the outbox');
      for (const { companyId, head } of announcements) this.enqueue(companyId, head, []);
      this.retry = setTimeout(() => {
        this.retry = null;
        this.flush();
      }, RETRY_MS);
    }
  }
}
