const MOST_NAMED = 20;

/** The first numbers of a run that were never seen. */
export function firstMissing(seen: Iterable<number>, first: number, last: number): number[] {
  const known = new Set(seen);
  const missing: number[] = [];
  for (let number = first; number <= last && missing.length < MOST_NAMED; number++) {
    if (!known.has(number)) missing.push(number);
  }
  return missing;
}
