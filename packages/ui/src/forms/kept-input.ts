const PREFIX = 'ta.unsaved:';
const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;

export interface KeptInput<Values> {
  values: Values;
  /** The idempotency key, once a request has gone out under it. */
  sentKey: string | null;
  at: string;
}

export interface InputStore<Values> {
  read: () => KeptInput<Values> | null;
  write: (values: Values, sentKey: string | null) => void;
  clear: () => void;
}

/** Storage may be full, switched off or hold something unreadable. The form then works on without it. */
function quietly<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

function readFresh<Values>(key: string): KeptInput<Values> | null {
  const kept = quietly(() => JSON.parse(localStorage.getItem(key) ?? '') as KeptInput<Values> | null);
  return kept && Date.now() - Date.parse(kept.at) < KEPT_FOR_MS ? kept : null;
}

function dropExpired(): void {
  for (const key of Object.keys(localStorage))
    if (key.startsWith(PREFIX) && !readFresh(key)) localStorage.removeItem(key);
}

/** One form's unsaved input in this browser, apart for each user and company. */
export function openInputStore<Values>(
  owner: { id: string; companyId: string },
  name: string,
): InputStore<Values> {
  const key = `${PREFIX}${owner.id}:${owner.companyId}:${name}`;
  quietly(dropExpired);
  return {
    read: () => readFresh(key),
    write(values, sentKey) {
      const kept: KeptInput<Values> = { values, sentKey, at: new Date().toISOString() };
      quietly(() => localStorage.setItem(key, JSON.stringify(kept)));
    },
    clear: () => void quietly(() => localStorage.removeItem(key)),
  };
}
