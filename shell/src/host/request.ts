import { encodeBody, HEADERS, signInApi, urlOf, type RequestParts, type Route } from '@ta/contracts';
import { asRefusal, type RequestOptions } from '@ta/ui';
import { fetchJson } from './http';
import { endSession, session, startSession } from './session';

/** Names this tab's company on every request, so that two tabs on two companies each write to their own. */
export async function fetchForCompany<T>(
  url: string,
  { headers, ...init }: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> } = {},
): Promise<T> {
  const current = session.get();
  const company: Record<string, string> =
    current.status === 'signed-in' ? { [HEADERS.company]: current.me.companyId } : {};
  try {
    return await fetchJson<T>(url, { ...init, headers: { ...company, ...headers } });
  } catch (error) {
    const { status, code, message } = asRefusal(error);
    if (status === 401 && current.status === 'signed-in' && code !== 'auth/invalid-credential') {
      endSession(code === 'auth/signed-out' ? 'Oturumunuz sona erdi. Lütfen yeniden giriş yapın.' : message);
    }
    // Tabs share one cookie, so a sign-in in another leaves this one naming a company that is not that user's.
    if (code === 'auth/forbidden' && url === urlOf(signInApi.me) && current.status === 'signed-in')
      endSession('Başka bir sekmede farklı bir hesapla giriş yapıldı. Lütfen yeniden giriş yapın.');
    if (code === 'auth/password-change-required' && current.status === 'signed-in')
      startSession({ ...current.me, mustChangePassword: true });
    throw error;
  }
}

export function request(
  route: Route,
  parts: RequestParts,
  { idempotencyKey, signal }: RequestOptions = {},
): Promise<unknown> {
  const { body, headers } = encodeBody(route, parts.body);
  return fetchForCompany(urlOf(route, parts), {
    method: route.method,
    signal,
    body,
    headers: {
      ...headers,
      ...(idempotencyKey && { [HEADERS.idempotencyKey]: idempotencyKey }),
    },
  });
}
