import { Controller } from '@nestjs/common';
import { isWithinReach, rolesApi as api, type Done, type Input, type Reply, type Role } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { ownRole } from './reach';
import { Memberships, Roles } from './role.model';
import { createRole, deleteRole, presentRole, updateRole } from './save-role';

@Controller()
export class RolesController {
  @Handles(api.listRoles)
  async list(ctx: Context): Promise<Reply<typeof api.listRoles>> {
    const [own, roles, memberships] = await Promise.all([
      ownRole(ctx, ctx.user.id),
      ctx.db(Roles).find({}, { sort: { level: 1, createdAt: 1 } }),
      ctx.db(Memberships).find(),
    ]);
    const items = roles.map((role) => ({
      ...presentRole(ctx.companyId, role),
      memberCount: memberships.filter(({ roleId }) => roleId === role.roleId).length,
      isWithinReach: isWithinReach(own, role),
    }));
    return { items, ownLevel: own.level };
  }

  @Handles(api.createRole)
  create(ctx: Context, { body }: Input<typeof api.createRole>): Promise<Role> {
    return createRole(ctx, body);
  }

  @Handles(api.updateRole)
  update(ctx: Context, { params, body }: Input<typeof api.updateRole>): Promise<Role> {
    return updateRole(ctx, params.id, body);
  }

  @Handles(api.deleteRole)
  async delete(ctx: Context, { params }: Input<typeof api.deleteRole>): Promise<Done> {
    await deleteRole(ctx, params.id);
    return { ok: true };
  }
}
