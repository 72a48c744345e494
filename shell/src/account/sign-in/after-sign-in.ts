import { SUPER_ADMIN, type Me } from '@ta/contracts';

type Arrival = Pick<Me, 'role' | 'isFirstLogin' | 'mustChangePassword'>;

/** The router state with which a guard remembers the page that the user wanted. */
export interface ReturnState {
  from?: string;
}

export const needsNewPassword = (me: Arrival): boolean => me.isFirstLogin || me.mustChangePassword;

/** Where a sign-in leads. `me` is null when the user's record could not be read. */
export function afterSignIn(
  me: Arrival | null,
  from: string | undefined,
): { to: string; state?: ReturnState } {
  const to = me?.role === SUPER_ADMIN ? '/admin/companies' : (from ?? '/dashboard');
  return me && needsNewPassword(me) ? { to: '/change-password', state: { from: to } } : { to };
}
