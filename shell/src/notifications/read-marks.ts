import type { Notification } from '@ta/contracts';

/** The ids that have been read, by their feed's URL. */
export type ReadMarks = Partial<Record<string, string[]>>;

export const isRead = (marks: ReadMarks, url: string, { id }: Notification): boolean =>
  marks[url]?.includes(id) ?? false;

export function withRead(marks: ReadMarks, url: string, read: readonly Notification[]): ReadMarks {
  return { ...marks, [url]: [...new Set([...(marks[url] ?? []), ...read.map(({ id }) => id)])] };
}

/** Forgets what a feed no longer lists, so that a matter which comes back is unread again. */
export function withoutSettled(marks: ReadMarks, url: string, listed: readonly Notification[]): ReadMarks {
  const kept = marks[url]?.filter((id) => listed.some((notification) => notification.id === id));
  return kept?.length === marks[url]?.length ? marks : { ...marks, [url]: kept };
}

/** Storage may hold anything; what is not a list of ids is dropped. */
export function parseMarks(stored: string | null): ReadMarks {
  try {
    const entries = Object.entries(JSON.parse(stored ?? '{}') as Record<string, unknown>);
    return Object.fromEntries(entries.filter(([, ids]) => Array.isArray(ids))) as ReadMarks;
  } catch {
    return {};
  }
}
