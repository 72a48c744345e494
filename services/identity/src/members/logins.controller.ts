import { Controller } from '@nestjs/common';
import { loginsApi as api, type CompanyMember, type Input, type Reply } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { Memberships, Roles } from '../roles/role.model';
import { Users } from '../users/user.model';
import { createLogin } from './create-login';
import { presentMember } from './membership';

@Controller()
export class LoginsController {
  @Handles(api.createLogin)
  create(ctx: Context, { body }: Input<typeof api.createLogin>): Promise<CompanyMember> {
    return createLogin(ctx, body);
  }

  @Handles(api.findLogins)
  async find(ctx: Context, { body }: Input<typeof api.findLogins>): Promise<Reply<typeof api.findLogins>> {
    const named = body.emails.length > 0 ? await ctx.db(Users).find({ email: { $in: body.emails } }) : [];
    const users = await ctx.db(Users).mapByIds([...body.ids, ...named.map(({ _id }) => _id)]);
    const places = await ctx.db(Memberships).find({ userId: { $in: [...users.keys()] } });
    const roles = await ctx.db(Roles).find();
    return {
      items: places.flatMap((place) => {
        const user = users.get(place.userId);
        const role = roles.find(({ roleId }) => roleId === place.roleId);
        return user && role ? { ...presentMember(user, role, place), permissions: role.permissions } : [];
      }),
    };
  }
}
