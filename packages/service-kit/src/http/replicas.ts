import { crc32 } from 'node:zlib';

/** How long a replica that failed is tried last. */
const SHUNNED_MS = 3000;

/** Chooses among the addresses of one service. */
export class Replicas {
  private readonly failedAt = new Map<string, number>();
  private turn = 0;

  /**
   * The order in which to try them. A company keeps to one replica, where its writes queue and share
   * commits; spread over several they would be just as correct, but would conflict in the database.
   */
  inOrder(origins: readonly string[], companyId: string | null): string[] {
    if (origins.length === 1) return [...origins];
    const first = (companyId === null ? this.turn++ : crc32(companyId)) % origins.length;
    const rank = (origin: string): number =>
      Number(Date.now() - (this.failedAt.get(origin) ?? 0) < SHUNNED_MS);
    return [...origins.slice(first), ...origins.slice(0, first)].sort((a, b) => rank(a) - rank(b));
  }

  noteFailure(origin: string): void {
    this.failedAt.set(origin, Date.now());
  }
}

const CONNECT_FAILURES = new Set(['ECONNREFUSED', 'EHOSTUNREACH', 'ENOTFOUND', 'UND_ERR_CONNECT_TIMEOUT']);

/** Only then may a write go to another replica: after any other failure it may have been carried out. */
export const wasNeverSent = (error: unknown): boolean =>
  CONNECT_FAILURES.has((error as { code?: string }).code ?? '');
