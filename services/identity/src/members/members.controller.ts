import { Controller } from '@nestjs/common';
import { membersApi as api, type CompanyMember, type Input, type Reply } from '@ta/contracts';
import { compareTurkish } from '@ta/domain';
import { conflict, Handles, newId, type Context } from '@ta/service-kit';
import { keyIn, Memberships, Roles } from '../roles/role.model';
import { hashPassword } from '../users/passwords';
import { newToken } from '../users/tokens';
import { NEW_USER, Users } from '../users/user.model';
import { presentMember, saveMembership } from './membership';
import { updateMember } from './update-member';

@Controller()
export class MembersController {
  @Handles(api.listMembers)
  async list(ctx: Context): Promise<Reply<typeof api.listMembers>> {
    const [places, roles] = await Promise.all([ctx.db(Memberships).find(), ctx.db(Roles).find()]);
    const users = await ctx.db(Users).mapByIds(places.map(({ userId }) => userId));
    const items = places.flatMap((place) => {
      const user = users.get(place.userId);
      const role = roles.find(({ roleId }) => roleId === place.roleId);
      return user && role ? [presentMember(user, role, place)] : [];
    });
    return { items: items.sort((a, b) => compareTurkish(a.name, b.name)) };
  }

  @Handles(api.updateMember)
  update(ctx: Context, { params, body }: Input<typeof api.updateMember>): Promise<CompanyMember> {
    return updateMember(ctx, params.id, body);
  }

  @Handles(api.addSampleMember)
  async addSample(ctx: Context, { body }: Input<typeof api.addSampleMember>): Promise<CompanyMember> {
    const { name, email, roleId, isActive } = body;
    const passwordHash = await hashPassword(newToken());
    return ctx.write(async (tx) => {
      const { companyId, now } = tx;
      const role = await tx.db(Roles).get(keyIn(companyId, roleId), 'Rol');
      const earlier = await tx.db(Users).findOne({ email });
      if (earlier && earlier.companyId !== companyId)
        throw conflict('auth/email-already-in-use', `${email} başka bir hesapta kullanılıyor`);
      const facts = { name, email, phone: '', passwordHash, companyId, createdAt: now };
      const user = earlier ?? { ...NEW_USER, _id: newId(), ...facts };
      await tx.db(Users).save(user);
      return saveMembership(tx, user, role, { isActive });
    });
  }
}
