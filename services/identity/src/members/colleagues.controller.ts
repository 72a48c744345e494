import { Controller } from '@nestjs/common';
import { colleaguesApi as api, type Colleague } from '@ta/contracts';
import { compareTurkish } from '@ta/domain';
import { Handles, type Context } from '@ta/service-kit';
import { Memberships, Roles } from '../roles/role.model';
import { Users } from '../users/user.model';

@Controller()
export class ColleaguesController {
  @Handles(api.listColleagues)
  async list(ctx: Context): Promise<{ items: Colleague[] }> {
    const [places, roles] = await Promise.all([
      ctx.db(Memberships).find({ isActive: true }),
      ctx.db(Roles).find(),
    ]);
    const users = await ctx.db(Users).mapByIds(places.map(({ userId }) => userId));
    const items = places.flatMap(({ userId, roleId }) => {
      const [user, role] = [users.get(userId), roles.find((each) => each.roleId === roleId)];
      return user && role
        ? { id: userId, name: user.name, email: user.email, permissions: role.permissions }
        : [];
    });
    return { items: items.sort((a, b) => compareTurkish(a.name, b.name)) };
  }
}
