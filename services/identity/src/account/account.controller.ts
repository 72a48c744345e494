import { Controller } from '@nestjs/common';
import { accountApi as api, type Done, type Input, type Me, type Security } from '@ta/contracts';
import { Handles, type Context, type Exchange } from '@ta/service-kit';
import { readMe } from '../sign-in/member';
import { findSecondFactor } from '../totp/second-factor.model';
import { isSharedLogin } from '../users/shared-login';
import { changePassword } from './change-password';
import { ownAccountToChange, readOwnAccount } from './own-account';
import { updateProfile } from './profile';
import { endOtherSignIns, endSignIn, listSignIns } from './sign-ins';

@Controller()
export class AccountController {
  @Handles(api.updateProfile)
  async updateProfile(
    ctx: Context,
    { body }: Input<typeof api.updateProfile>,
    exchange: Exchange,
  ): Promise<Me> {
    await ownAccountToChange(ctx, exchange);
    await updateProfile(ctx, body);
    return readMe(ctx);
  }

  @Handles(api.changePassword)
  async changePassword(
    ctx: Context,
    { body }: Input<typeof api.changePassword>,
    exchange: Exchange,
  ): Promise<Me> {
    await changePassword(ctx, await ownAccountToChange(ctx, exchange), body);
    return readMe(ctx);
  }

  @Handles(api.getSecurity)
  async security(ctx: Context, _input: unknown, exchange: Exchange): Promise<Security> {
    const account = await readOwnAccount(ctx, exchange);
    const factor = await findSecondFactor(ctx, account.user._id);
    return {
      isShared: isSharedLogin(ctx, account.user.email),
      totp: factor && { recoveryCodesLeft: factor.recoveryHashes.length },
      signIns: await listSignIns(ctx, account),
    };
  }

  @Handles(api.endSignIn)
  async endSignIn(ctx: Context, { params }: Input<typeof api.endSignIn>, exchange: Exchange): Promise<Done> {
    await endSignIn(ctx, await ownAccountToChange(ctx, exchange), params.id);
    return { ok: true };
  }

  @Handles(api.endOtherSignIns)
  async endOtherSignIns(ctx: Context, _input: unknown, exchange: Exchange): Promise<Done> {
    await endOtherSignIns(ctx, await ownAccountToChange(ctx, exchange));
    return { ok: true };
  }
}
