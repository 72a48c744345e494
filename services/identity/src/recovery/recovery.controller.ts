import { Controller } from '@nestjs/common';
import { recoveryApi as api, type Done, type Input } from '@ta/contracts';
import { Handles, type Context, type Exchange } from '@ta/service-kit';
import { ownAccountToChange } from '../account/own-account';
import { holderOf } from './link-holder';
import { forgotPassword, resetPassword } from './reset-password';
import { resendVerification, verifyEmail } from './verify-email';

@Controller()
export class RecoveryController {
  @Handles(api.verifyEmail)
  async verify(ctx: Context, { body }: Input<typeof api.verifyEmail>): Promise<{ email: string }> {
    return { email: await verifyEmail(ctx, body.token) };
  }

  @Handles(api.resendVerification)
  async resend(ctx: Context, _input: unknown, exchange: Exchange): Promise<Done> {
    await resendVerification(ctx, (await ownAccountToChange(ctx, exchange)).user);
    return { ok: true };
  }

  @Handles(api.forgotPassword)
  async forgot(ctx: Context, { body }: Input<typeof api.forgotPassword>, { ip }: Exchange): Promise<Done> {
    await forgotPassword(ctx, body.email, ip);
    return { ok: true };
  }

  @Handles(api.checkResetLink)
  async check(ctx: Context, { body }: Input<typeof api.checkResetLink>): Promise<{ email: string }> {
    return { email: (await holderOf(ctx, 'reset', body.token)).user.email };
  }

  @Handles(api.resetPassword)
  async reset(ctx: Context, { body }: Input<typeof api.resetPassword>): Promise<Done> {
    await resetPassword(ctx, body.token, body.password);
    return { ok: true };
  }
}
