interface DriverError extends Error {
  errorLabels?: string[];
}

const UNREACHABLE = /^Mongo.*(Network|Selection|Topology|NotConnected|Pool|Timeout|WriteConcern)/;

/** JavaScript can throw anything, even `undefined`. */
export function asError(thrown: unknown): Error {
  const isError = typeof (thrown as Partial<Error> | null | undefined)?.message === 'string';
  return isError ? (thrown as Error) : new Error(`Threw ${String(thrown)}`);
}

/** The database failed, not the write. Whether a commit under way went through is unknown. */
export function isDatabaseOutage({ name, errorLabels = [] }: DriverError): boolean {
  return errorLabels.length > 0 || UNREACHABLE.test(name);
}
