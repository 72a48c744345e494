/** The answer, or null if it fails or is late. The work itself is not cancelled. */
export function withinPatience<T>(work: Promise<T>, patienceMs: number): Promise<T | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, patienceMs, null);
    void work.then(resolve, () => resolve(null)).finally(() => clearTimeout(timer));
  });
}
