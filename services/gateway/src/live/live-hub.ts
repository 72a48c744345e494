import type { ServerResponse } from 'node:http';
import { OUTAGE_EVENT, SERVICE_NAMES, type LiveChange, type Outage, type ServiceName } from '@ta/contracts';
import type { Peers, Transport } from '@ta/service-kit';
import { OutageWatch } from './outage-watch';

/** Long enough for one sale's events to go out as one message, and for a busy company not to flood its screens. */
const GATHER_MS = 150;
const HEARTBEAT_MS = 25_000;
/** A browser reconnects by itself, which checks its sign-in again. */
const CONNECTION_LIFETIME_MS = 10 * 60_000;
const MAX_SCREENS_PER_COMPANY = 1000;

interface Audience {
  screens: Set<ServerResponse>;
  changed: Set<ServiceName>;
}

/** Tells a company's open screens which services have news, and which are down. It sends names only, never data. */
export class LiveHub {
  private readonly audiences = new Map<string, Audience>();
  private readonly unsubscribe: () => Promise<void>;
  private readonly outages: OutageWatch;

  constructor(transport: Transport, peers: Peers) {
    this.outages = new OutageWatch(peers, transport, this);
    this.unsubscribe = transport.subscribe({ producers: SERVICE_NAMES }, (producer, { companyId }) => {
      const audience = this.audiences.get(companyId);
      if (!audience) return;
      if (audience.changed.size === 0) setTimeout(tell, GATHER_MS, audience).unref();
      audience.changed.add(producer);
    });
  }

  hasScreens(): boolean {
    return this.audiences.size > 0;
  }

  tellOutage(outage: Outage): void {
    for (const { screens } of this.audiences.values())
      for (const screen of screens) sendOutage(screen, outage);
  }

  hasRoomFor(companyId: string): boolean {
    return (this.audiences.get(companyId)?.screens.size ?? 0) < MAX_SCREENS_PER_COMPANY;
  }

  join(companyId: string, screen: ServerResponse): void {
    if (screen.destroyed) return;
    const audience = this.audiences.get(companyId) ?? { screens: new Set(), changed: new Set() };
    this.audiences.set(companyId, audience);
    audience.screens.add(screen);

    screen.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
      connection: 'close',
    });
    send(screen, 'retry: 2000');
    const outage = this.outages.current;
    if (outage.services.length > 0 || outage.isBrokerDown) sendOutage(screen, outage);
    const heartbeat = setInterval(send, HEARTBEAT_MS, screen, ':');
    const lifetime = setTimeout(() => screen.end(), CONNECTION_LIFETIME_MS);
    screen.on('close', () => {
      clearInterval(heartbeat);
      clearTimeout(lifetime);
      audience.screens.delete(screen);
      if (audience.screens.size === 0) this.audiences.delete(companyId);
    });
  }

  async close(): Promise<void> {
    this.outages.stop();
    await this.unsubscribe();
    for (const { screens } of this.audiences.values()) for (const screen of screens) screen.end();
  }
}

function tell({ screens, changed }: Audience): void {
  const change: LiveChange = { services: [...changed] };
  changed.clear();
  for (const screen of screens) send(screen, `data: ${JSON.stringify(change)}`);
}

function sendOutage(screen: ServerResponse, outage: Outage): void {
  send(screen, `event: ${OUTAGE_EVENT}\ndata: ${JSON.stringify(outage)}`);
}

function send(screen: ServerResponse, line: string): void {
  if (!screen.writableEnded) screen.write(`${line}\n\n`);
}
