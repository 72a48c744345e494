import helmet from '@fastify/helmet';
import {
  createHttpApp,
  createLogger,
  listen,
  Peers,
  readSettings,
  Settings,
  type ServiceOptions,
} from '@ta/service-kit';
import * as z from 'zod';
import { DocsController } from './docs/docs.controller';
import { Gateway } from './gateway';
import { HealthController } from './health/health.controller';
import { LiveController } from './live/live.controller';
import { LiveHub } from './live/live-hub';
import { proxyApi } from './proxy/proxy';
import { ReleaseSettings } from './releases/release-store';
import { SiteController } from './site/site.controller';
import { serveStaticFiles } from './site/static-files';

const GatewaySettings = z.object({
  /** How many reverse proxies stand in front, whose `X-Forwarded-For` may be believed. */
  TA_TRUSTED_PROXIES: z.coerce.number().int().min(0).max(5).default(0),
});

export interface GatewayOptions extends Omit<ServiceOptions, 'clock'> {
  webRoot: string;
}

export interface RunningGateway {
  url: string;
  /** Its way to the services' internal routes. */
  peers: Peers;
  /** Lets the health route answer 200, once the services do too. */
  markReady(): void;
  stop(): Promise<void>;
}

export async function startGateway({
  environment,
  transport,
  directory,
  address,
  onRequest,
  webRoot,
}: GatewayOptions): Promise<RunningGateway> {
  const settings = readSettings(Settings, environment);
  const { TA_TRUSTED_PROXIES: trustedProxies } = readSettings(GatewaySettings, environment);
  const log = createLogger('gateway', settings);
  const releases = readSettings(ReleaseSettings, environment);
  const peers = new Peers(directory, settings.TA_SERVICE_SECRET, log);
  const gateway = new Gateway(settings, peers, log, webRoot, releases);
  const hub = new LiveHub(transport, peers);

  const app = await createHttpApp(
    {
      controllers: [HealthController, SiteController, LiveController, DocsController],
      providers: [
        { provide: Gateway, useValue: gateway },
        { provide: LiveHub, useValue: hub },
      ],
    },
    log,
    { facesPublic: true, trustedProxies, onRequest },
  );
  const fastify = app.getHttpAdapter().getInstance();
  await fastify.register(helmet, {
    enableCSPNonces: true,
    strictTransportSecurity: settings.TA_PUBLIC_URL?.startsWith('https:') ?? false,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", ...releases.origins],
        connectSrc: ["'self'", ...releases.origins],
        styleSrc: ["'self'"],
        imgSrc: ["'self'", 'data:', 'blob:', ...releases.origins],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
  });
  await fastify.register(proxyApi(gateway));
  await fastify.register(serveStaticFiles(gateway));

  async function stop(): Promise<void> {
    await hub.close();
    await app.close();
    await gateway.peers.close();
  }

  try {
    const url = await listen(app, address?.host ?? settings.TA_HOST, address?.port ?? settings.TA_PORT);
    return { url, peers: gateway.peers, markReady: () => void (gateway.isReady = true), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
