import type { ServiceName } from '../kit/routes';
import type { ModuleManifest } from './manifest';

/** The routes that the gateway answers itself. */
export const GATEWAY_PATHS = {
  health: '/api/health',
  site: '/api/site',
  live: '/api/live',
  docs: '/api/docs',
  openApi: '/api/openapi.json',
} as const;

export interface Remote extends ModuleManifest {
  /** The URL of its Module Federation manifest. */
  entry: string;
}

/** What the shell needs before anyone signs in. */
export interface Site {
  remotes: Remote[];
  sampleLogin: SampleLogin | null;
}

export interface SampleLogin {
  email: string;
  password: string;
}

/** The login of the sample company, which exists only while `TA_DEMO` is on. */
export const SAMPLE_LOGIN: SampleLogin = { email: 'demo@example.com', password: 'demo1234' };

/** A server-sent event: these services have news for the caller's company. */
export interface LiveChange {
  services: ServiceName[];
}

/** The server-sent event that says what is down, whenever that changes. */
export const OUTAGE_EVENT = 'outage';

export interface Outage {
  services: ServiceName[];
  /** Events then travel by the sweep, and nothing tells screens to refresh. */
  isBrokerDown: boolean;
}

export const NO_OUTAGE: Outage = { services: [], isBrokerDown: false };
