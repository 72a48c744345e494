import { AUTH_MESSAGES, Refusal } from '@ta/contracts';

async function read(response: Response): Promise<unknown> {
  const isJson = response.headers.get('content-type')?.includes('json');
  return isJson ? response.json() : new Uint8Array(await response.arrayBuffer());
}

/** Fetches JSON, or a file's bytes. Every failure, the network's included, is a `Refusal` with a Turkish message. */
export async function fetchJson<T>(url: string, init: RequestInit = {}): Promise<T> {
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(url, init);
    reply = response.ok ? await read(response) : await response.json().catch(() => null);
  } catch (error) {
    if (init.signal?.aborted) throw error;
    throw new Refusal(0, 'auth/network-request-failed', AUTH_MESSAGES['auth/network-request-failed']);
  }
  // A request cancelled while its refusal was being read has lost the reason, and must not be reported without it.
  init.signal?.throwIfAborted();
  if (!response.ok) throw Refusal.from(reply, response.status);
  return reply as T;
}
