interface DriverError extends Partial<Error> {
  code?: unknown;
  /** A bulk write keeps here the error that it wraps. */
  errorResponse?: DriverError;
  errorLabels?: string[];
}

const UNREACHABLE =
  /^Mongo.*(Network|Selection|Topology|NotConnected|Pool|Timeout|WriteConcern)|^PoolCleared/;
/** What a server answers while it stops, steps down or waits for a majority, or when its session is ended. */
const INTERRUPTED = new Set<unknown>([91, 134, 189, 237, 262, 10107, 11600, 11601, 11602, 13435, 13436]);
/** The driver passes a socket's error on unwrapped when it writes to a connection that has just closed. */
const BROKEN_SOCKET = new Set<unknown>(['EPIPE', 'ECONNRESET']);

/** JavaScript can throw anything, even `undefined`. */
export function asError(thrown: unknown): Error {
  const isError = typeof (thrown as Partial<Error> | null | undefined)?.message === 'string';
  return isError ? (thrown as Error) : new Error(`Threw ${String(thrown)}`);
}

/** The database failed, not the write. Whether a commit under way went through is unknown. */
export function isDatabaseOutage({ name = '', code, errorLabels = [], errorResponse }: DriverError): boolean {
  if (errorLabels.length > 0 || UNREACHABLE.test(name) || BROKEN_SOCKET.has(code)) return true;
  if (!name.startsWith('Mongo')) return false;
  return INTERRUPTED.has(code) || (errorResponse !== undefined && isDatabaseOutage(errorResponse));
}
