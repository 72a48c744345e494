/** A failure that the user can mend. Its message is one sentence, printed without a stack. */
export class LaunchError extends Error {}

/** @param {string} line */
export function progress(line) {
  console.log(`› ${line}`);
}

/** @param {number} startedAt a reading of `performance.now()` */
export const secondsSince = (startedAt) => `${((performance.now() - startedAt) / 1000).toFixed(1)} s`;

/**
 * The innermost cause of a failure, worded to sit inside a sentence.
 * @param {unknown} error
 * @returns {string}
 */
export function reasonOf(error) {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof AggregateError && error.errors.length > 0) return reasonOf(error.errors[0]);
  if (error.cause) return reasonOf(error.cause);
  return error.message.replace(/\n[^]*/, '').replace(/\.$/, '');
}
