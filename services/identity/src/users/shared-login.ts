import { SAMPLE_LOGIN } from '@ta/contracts';
import type { Context } from '@ta/service-kit';

/** The sample company's login, which every visitor uses. None of them may shut the others out of it. */
export const isSharedLogin = (ctx: Context, email: string): boolean =>
  ctx.runtime.settings.TA_DEMO && email === SAMPLE_LOGIN.email;
