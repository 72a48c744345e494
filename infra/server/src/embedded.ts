import { randomBytes } from 'node:crypto';
import { SERVICE_NAMES, type ServiceName } from '@ta/contracts';
import { startGateway, type RunningGateway } from '@ta/gateway';
import {
  InProcessTransport,
  readSettings,
  Settings,
  startService,
  type Environment,
  type RunningService,
  type ServiceOptions,
} from '@ta/service-kit';
import { refuseDefaultSecrets } from './production';
import { Installation } from './installation';
import { SERVICES } from './services';
import { WEB_ROOT } from './web-root';

export interface Embedded {
  settings: Settings;
  /** What a service reads its settings from when it starts. */
  environment: Environment;
  gateway: RunningGateway;
  services: Map<ServiceName, RunningService>;
  /** Starts one service, or starts it again after it was stopped. */
  start(name: ServiceName): Promise<void>;
  stop(): Promise<void>;
}

/** Runs the gateway and every service in this process, with no broker. */
export async function startEmbedded(environment: Environment, clock?: () => Date): Promise<Embedded> {
  const options: ServiceOptions = {
    // The secret never leaves this process, so a new one at each start will do.
    environment: { ...environment, TA_SERVICE_SECRET: randomBytes(32).toString('hex') },
    transport: new InProcessTransport(),
    directory: {},
    clock,
  };
  refuseDefaultSecrets(options.environment);
  const settings = readSettings(Settings, options.environment);
  // Before any service starts, so that data which one of them must refuse is touched by none.
  await Installation.use(settings, (installation) => installation.checkIsUsable());

  const services = new Map<ServiceName, RunningService>();
  const gateway = await startGateway({ ...options, webRoot: WEB_ROOT });

  async function start(name: ServiceName): Promise<void> {
    services.set(name, await startService(SERVICES[name], options));
  }

  async function stop(): Promise<void> {
    await gateway.stop();
    await Promise.all([...services.values()].map((service) => service.stop()));
    await options.transport.close();
  }

  const failure = (await Promise.allSettled(SERVICE_NAMES.map(start))).find(
    (result) => result.status === 'rejected',
  );
  if (failure) {
    await stop();
    throw failure.reason;
  }
  return {
    settings,
    environment: options.environment,
    gateway,
    services,
    start,
    stop,
  };
}
