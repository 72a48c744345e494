/** So many rounds in a row start at once: more than a person causes, so only a rush ever waits. */
const BURST = 10;

/** Spaces out a busy stream's rounds, so that each commit applies many events. */
export class Pace {
  /** When the rounds so far would have ended, had each taken its full interval. */
  private dueAt = 0;
  private waiting: { timer: NodeJS.Timeout; start: () => void } | null = null;

  constructor(private readonly leastDelayMs: number) {}

  /** Starts a round after the least delay, or within the interval. A round that is already waiting stands for this one too. */
  schedule(intervalMs: number, round: () => void): void {
    if (this.waiting) return;
    const now = performance.now();
    const delay = Math.max(this.leastDelayMs, Math.min(this.dueAt - now - BURST * intervalMs, intervalMs));
    this.dueAt = Math.min(Math.max(this.dueAt, now) + intervalMs, now + (BURST + 2) * intervalMs);
    if (delay <= 0) round();
    else this.waiting = { timer: setTimeout(() => this.hurry(), delay).unref(), start: round };
  }

  /** Starts the waiting round now, if there is one. */
  hurry(): void {
    const { waiting } = this;
    if (!waiting) return;
    this.waiting = null;
    clearTimeout(waiting.timer);
    waiting.start();
  }
}
