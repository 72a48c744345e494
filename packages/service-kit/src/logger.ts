import { pino, type Logger } from 'pino';
import type { Settings } from './settings';

export type { Logger };

export function createLogger(service: string, settings: Settings): Logger {
  return pino({ level: settings.TA_LOG_LEVEL, base: { service } });
}
