import { Controller } from '@nestjs/common';
import { API_KEY_ROLE, signInApi as api, type Caller, type Done, type Input, type Me } from '@ta/contracts';
import { Handles, type Context, type Exchange } from '@ta/service-kit';
import { bearerOf, resolveKey } from '../api-keys/key-caller';
import { applyTrial } from '../platform/plans';
import { authRefusal } from './auth-refusal';
import { loadMember, presentCaller, presentMe, readMe } from './member';
import { register } from './register';
import { findSession, sessionCookie, visitOf } from './sessions';
import { signIn, signOut, type SignedIn } from './sign-in';

export function welcome(
  ctx: Context,
  { reply }: Exchange,
  { token, member }: SignedIn,
  isRemembered = true,
): Me {
  reply.header('set-cookie', sessionCookie(ctx, token, isRemembered));
  return presentMe(member);
}

@Controller()
export class SignInController {
  @Handles(api.register)
  async register(ctx: Context, { body }: Input<typeof api.register>, exchange: Exchange): Promise<Me> {
    return welcome(ctx, exchange, await register(ctx, body, visitOf(exchange)));
  }

  @Handles(api.login)
  async login(ctx: Context, { body }: Input<typeof api.login>, exchange: Exchange): Promise<Me> {
    const visit = visitOf(exchange, body.rememberMe ?? false);
    return welcome(ctx, exchange, await signIn(ctx, body, visit), visit.isRemembered);
  }

  @Handles(api.logout)
  async logout(ctx: Context, _input: unknown, { request, reply }: Exchange): Promise<Done> {
    await signOut(ctx, request.headers.cookie);
    reply.header('set-cookie', sessionCookie(ctx, null));
    return { ok: true };
  }

  @Handles(api.me)
  async me(ctx: Context): Promise<Me> {
    const { role, permissions } = ctx.user;
    const me = await readMe(ctx);
    return role === API_KEY_ROLE
      ? { ...me, role, roleName: 'API anahtarı', permissions: [...permissions] }
      : me;
  }

  @Handles(api.resolveCaller)
  async resolveCaller(ctx: Context, { body }: Input<typeof api.resolveCaller>): Promise<Caller> {
    const secret = bearerOf(body.authorization);
    if (secret) return applyTrial(ctx, await resolveKey(ctx, secret, body.companyId));
    const session = await findSession(ctx, body.cookie);
    if (!session) throw authRefusal('auth/signed-out');
    return applyTrial(ctx, presentCaller(await loadMember(ctx, session.userId, body.companyId)));
  }
}
