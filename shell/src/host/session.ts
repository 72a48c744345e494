import { HEADERS, signInApi, urlOf, type Me } from '@ta/contracts';
import { asRefusal, queryKeyOf } from '@ta/ui';
import { fetchJson } from './http';
import { queryClient } from './query-client';
import { createStore } from './store';
import { setTabCompany, tabCompany } from './tab-company';
import { toast } from './toasts';

export type Session =
  | { status: 'loading' }
  | { status: 'unreachable'; error: unknown }
  | { status: 'signed-in'; me: Me }
  /** `reason` is shown on the sign-in page. `byChoice` means there is no page to come back to. */
  | { status: 'signed-out'; reason?: string; byChoice?: boolean };

export const session = createStore<Session>({ status: 'loading' });

let lastMe: Me | null = null;

/** Outlives a sign-out, because a remote may render once more before it is unmounted. */
export function latestMe(): Me {
  if (!lastMe) throw new Error('Nobody has signed in yet');
  return lastMe;
}

export function startSession(me: Me): void {
  setTabCompany(me.companyId);
  if (lastMe && (lastMe.id !== me.id || lastMe.companyId !== me.companyId)) queryClient.clear();
  lastMe = me;
  // The workspace copies this query into the session, so an older answer must not stay in it.
  queryClient.setQueryData(queryKeyOf(signInApi.me, {}), me);
  session.set({ status: 'signed-in', me });
}

export function endSession(reason?: string): void {
  session.set({ status: 'signed-out', reason, byChoice: reason === undefined });
  queryClient.clear();
}

/** The user in this tab's company, or in their default one if that is no longer open to them. */
async function fetchMe(): Promise<Me> {
  const url = urlOf(signInApi.me);
  const companyId = tabCompany();
  if (!companyId) return fetchJson<Me>(url);
  try {
    return await fetchJson<Me>(url, { headers: { [HEADERS.company]: companyId } });
  } catch (error) {
    if (![401, 403].includes(asRefusal(error).status)) throw error;
    const me = await fetchJson<Me>(url);
    toast(`Seçtiğiniz şirkete erişilemediği için ${me.company.name} açıldı`, 'warn');
    return me;
  }
}

/** Finds out who the browser's cookie belongs to, unless that is known. */
export async function restoreSession(): Promise<void> {
  const isUnknown = (): boolean => ['loading', 'unreachable'].includes(session.get().status);
  if (!isUnknown()) return;
  try {
    const me = await fetchMe();
    if (isUnknown()) startSession(me);
  } catch (error) {
    if (!isUnknown()) return;
    const { status, code, message } = asRefusal(error);
    if (status !== 401 && status !== 403) session.set({ status: 'unreachable', error });
    else session.set({ status: 'signed-out', reason: code === 'auth/signed-out' ? undefined : message });
  }
}
