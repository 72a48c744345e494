import { SAMPLE_LOGIN } from '@ta/contracts';
import type { Context } from '@ta/service-kit';
import { authRefusal } from '../sign-in/auth-refusal';

/** The sample's password is public, so with `TA_DEMO` off neither its login nor its company may be used. */
export function refuseSampleUnlessDemo(ctx: Context, email: string, company = { isSample: false }): void {
  if (ctx.runtime.settings.TA_DEMO) return;
  if (company.isSample || email === SAMPLE_LOGIN.email) throw authRefusal('auth/user-disabled');
}
