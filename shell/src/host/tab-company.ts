const STORAGE_KEY = 'ta-company';
const SWITCH_PARAMETER = 'switch-to';

/** Where storage is blocked, the choice lasts until the next reload. */
function storage(): Storage | null {
  try {
    return window.sessionStorage;
  } catch {
    return null;
  }
}

let chosen: string | null = null;

/** The company that this tab is on. Each tab has its own, and keeps it over a reload. */
export const tabCompany = (): string | null => chosen ?? storage()?.getItem(STORAGE_KEY) ?? null;

export function setTabCompany(companyId: string): void {
  chosen = companyId;
  storage()?.setItem(STORAGE_KEY, companyId);
}

/**
 * A whole page load, so that nothing of the old company stays in memory. The choice travels in the
 * address, so a user who stays for their unsaved work has changed nothing.
 */
export function switchCompany(companyId: string): void {
  window.location.assign(`/dashboard?${SWITCH_PARAMETER}=${encodeURIComponent(companyId)}`);
}

/** The other half of `switchCompany`; runs before the router reads the address. */
export function adoptSwitchedCompany(): void {
  const companyId = new URLSearchParams(window.location.search).get(SWITCH_PARAMETER);
  if (!companyId || !/^[\w-]+$/.test(companyId)) return;
  setTabCompany(companyId);
  window.history.replaceState(null, '', window.location.pathname);
}
