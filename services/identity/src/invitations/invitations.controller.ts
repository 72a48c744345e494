import { Controller } from '@nestjs/common';
import {
  invitationsApi as api,
  type Done,
  type Input,
  type Invitation,
  type InvitationOffer,
  type Reply,
} from '@ta/contracts';
import { Handles, type Context, type Exchange } from '@ta/service-kit';
import { Roles } from '../roles/role.model';
import { sessionCookie, visitOf } from '../sign-in/sessions';
import { acceptInvitation, readInvitation } from './accept';
import { Invitations } from './invitation.model';
import { invite, presentInvitation, resendInvitation, revokeInvitation } from './invite';

@Controller()
export class InvitationsController {
  @Handles(api.listInvitations)
  async list(ctx: Context): Promise<Reply<typeof api.listInvitations>> {
    const [invitations, roles] = await Promise.all([
      ctx.db(Invitations).find({}, { sort: { email: 1 } }),
      ctx.db(Roles).find(),
    ]);
    const names = new Map(roles.map(({ roleId, name }) => [roleId, name]));
    return {
      items: invitations.map((each) => presentInvitation(each, names.get(each.roleId) ?? '', ctx.now())),
    };
  }

  @Handles(api.invite)
  invite(ctx: Context, { body }: Input<typeof api.invite>): Promise<Invitation> {
    return invite(ctx, body);
  }

  @Handles(api.resendInvitation)
  resend(ctx: Context, { params }: Input<typeof api.resendInvitation>): Promise<Invitation> {
    return resendInvitation(ctx, params.id);
  }

  @Handles(api.revokeInvitation)
  async revoke(ctx: Context, { params }: Input<typeof api.revokeInvitation>): Promise<Done> {
    await revokeInvitation(ctx, params.id);
    return { ok: true };
  }

  @Handles(api.readInvitation)
  read(ctx: Context, { body }: Input<typeof api.readInvitation>): Promise<InvitationOffer> {
    return readInvitation(ctx, body.token);
  }

  @Handles(api.acceptInvitation)
  async accept(
    ctx: Context,
    { body }: Input<typeof api.acceptInvitation>,
    exchange: Exchange,
  ): Promise<Reply<typeof api.acceptInvitation>> {
    const { sessionToken, ...joined } = await acceptInvitation(ctx, body, visitOf(exchange, false));
    if (sessionToken) exchange.reply.header('set-cookie', sessionCookie(ctx, sessionToken, false));
    return joined;
  }
}
