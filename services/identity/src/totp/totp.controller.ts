import { Controller } from '@nestjs/common';
import { totpApi as api, type Done, type Input, type RecoveryCodes, type TotpSetup } from '@ta/contracts';
import { Handles, type Context, type Exchange } from '@ta/service-kit';
import { ownAccountToChange } from '../account/own-account';
import { confirmTotp, renewRecoveryCodes, startTotp, stopTotp } from './manage-totp';

@Controller()
export class TotpController {
  @Handles(api.startTotp)
  async start(ctx: Context, { body }: Input<typeof api.startTotp>, exchange: Exchange): Promise<TotpSetup> {
    return startTotp(ctx, await ownAccountToChange(ctx, exchange), body.currentPassword);
  }

  @Handles(api.confirmTotp)
  async confirm(
    ctx: Context,
    { body }: Input<typeof api.confirmTotp>,
    exchange: Exchange,
  ): Promise<RecoveryCodes> {
    return { recoveryCodes: await confirmTotp(ctx, await ownAccountToChange(ctx, exchange), body.code) };
  }

  @Handles(api.renewRecoveryCodes)
  async renew(
    ctx: Context,
    { body }: Input<typeof api.renewRecoveryCodes>,
    exchange: Exchange,
  ): Promise<RecoveryCodes> {
    return { recoveryCodes: await renewRecoveryCodes(ctx, await ownAccountToChange(ctx, exchange), body) };
  }

  @Handles(api.stopTotp)
  async stop(ctx: Context, { body }: Input<typeof api.stopTotp>, exchange: Exchange): Promise<Done> {
    await stopTotp(ctx, await ownAccountToChange(ctx, exchange), body);
    return { ok: true };
  }
}
