import { pino, type DestinationStream, type Logger } from 'pino';
import { asError } from './data/failures';
import type { Settings } from './settings';

export type { Logger };

/** Libraries quote addresses and headers in their errors. Each pattern matches the secret part alone. */
const SECRETS = [
  /(?<=:\/\/)[^\s/"\\@]+(?=@)/g,
  /(?<=\bBearer )[\w.~+/=-]+/g,
  /(?<=\b(?:token|ta_session_\d+)=)[\w.~%-]+/g,
];

export const withoutSecrets = (text: string): string =>
  SECRETS.reduce((left, secret) => left.replace(secret, '***'), text);

/** An error's other properties may hold the request or the record that failed, so they are left out. */
function describeError(thrown: unknown, depth = 0): object {
  const { name, message, stack, cause, code } = asError(thrown) as Error & { code?: unknown };
  const because = cause !== undefined && depth < 3 ? describeError(cause, depth + 1) : undefined;
  return { type: name, code, message, stack, cause: because };
}

export function createLogger(service: string, settings: Settings, destination?: DestinationStream): Logger {
  return pino(
    {
      level: settings.TA_LOG_LEVEL,
      base: { service },
      serializers: { err: describeError },
      hooks: { streamWrite: withoutSecrets },
    },
    destination,
  );
}
