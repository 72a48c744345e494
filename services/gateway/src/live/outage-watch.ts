import { kitApiOf, NO_OUTAGE, SERVICE_NAMES, type Outage, type ServiceName } from '@ta/contracts';
import { PLATFORM, withinPatience, type Peers, type Transport } from '@ta/service-kit';

const INTERVAL_MS = 4000;
/** A service that hangs is as good as down. */
const PATIENCE_MS = 8000;

/** Finds out which parts are down, for as long as any screen is open to be told. */
export class OutageWatch {
  current: Outage = NO_OUTAGE;
  private isChecking = false;
  private readonly timer: NodeJS.Timeout;

  constructor(
    private readonly peers: Peers,
    private readonly transport: Transport,
    private readonly audience: { hasScreens(): boolean; tellOutage(outage: Outage): void },
  ) {
    this.timer = setInterval(() => void this.check(), INTERVAL_MS).unref();
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private async check(): Promise<void> {
    if (!this.audience.hasScreens()) this.current = NO_OUTAGE;
    if (this.isChecking || !this.audience.hasScreens()) return;
    this.isChecking = true;
    const answers = await Promise.all(SERVICE_NAMES.map((name) => this.answers(name)));
    this.isChecking = false;
    const outage: Outage = {
      services: SERVICE_NAMES.filter((_name, index) => !answers[index]),
      isBrokerDown: !this.transport.isConnected(),
    };
    if (JSON.stringify(outage) === JSON.stringify(this.current)) return;
    this.current = outage;
    this.audience.tellOutage(outage);
  }

  private async answers(name: ServiceName): Promise<boolean> {
    const origin = { companyId: PLATFORM, actor: null, requestId: 'outage-watch' };
    const asked = this.peers.call(origin, kitApiOf(name).checkReady, {});
    return (await withinPatience(asked, PATIENCE_MS)) !== null;
  }
}
