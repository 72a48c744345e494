import { isWithinReach, type PersonKey } from '@ta/contracts';
import {
  dataRule,
  deleteImage,
  emailOfAlias,
  Images,
  type Card,
  type Context,
  type DataPolicy,
  type Reader,
  type Transaction,
} from '@ta/service-kit';
import { Companies } from '../companies/company.model';
import { Links } from '../links/link.model';
import { saveMembership } from '../members/membership';
import { ownRole } from '../roles/reach';
import { keyIn, Memberships, Roles } from '../roles/role.model';
import { endSessions } from '../sign-in/sessions';
import { SecondFactors } from '../totp/second-factor.model';
import { hashPassword } from '../users/passwords';
import { newToken } from '../users/tokens';
import { Users, type UserRecord } from '../users/user.model';
import { Anonymisations } from './anonymisation.model';

async function membersOf(reader: Reader): Promise<UserRecord[]> {
  const places = await reader.db(Memberships).find();
  return reader.db(Users).find({ _id: { $in: places.map(({ userId }) => userId) } });
}

async function* cards(ctx: Context): AsyncGenerator<Card> {
  const { _id: id, name, taxNumber } = await ctx.db(Companies).get(ctx.companyId, 'Şirket');
  yield { kind: 'organisation', id, name, detail: '', marks: { name, number: taxNumber } };
  for (const user of await membersOf(ctx)) {
    const { email, phone } = user;
    yield {
      kind: 'user',
      id: user._id,
      name: user.name,
      detail: email,
      marks: { name: user.name, email, phone },
    };
  }
}

async function obstacles(ctx: Context, { kind, id }: PersonKey): Promise<(string | false)[]> {
  // An owner's employee card has their user's id, so anonymising either reaches what the user did.
  const place = await ctx.db(Memberships).findById(keyIn(ctx.companyId, id));
  if (!place) return [];
  const role = await ctx.db(Roles).get(keyIn(ctx.companyId, place.roleId), 'Rol');
  return [
    place.isActive && 'Kullanıcı hesabı hâlâ etkin; önce pasife alın.',
    kind === 'user' &&
      !isWithinReach(await ownRole(ctx, ctx.user.id), role) &&
      'Rolü sizinkinden üst seviyede.',
  ];
}

/** A login that serves another company too is not this one's to erase: it only leaves. */
async function clearCard(tx: Transaction, { kind, id }: PersonKey, alias: string): Promise<void> {
  const place = kind === 'user' ? await tx.db(Memberships).findById(keyIn(tx.companyId, id)) : null;
  if (!place) return;
  const user = await tx.db(Users).get(id, 'Kullanıcı');
  const role = await tx.db(Roles).get(keyIn(tx.companyId, place.roleId), 'Rol');
  const nameless = { ...user, name: alias, email: emailOfAlias(alias, id), phone: '', photoId: null };
  await saveMembership(tx, nameless, role, { isActive: false, createdAt: place.createdAt });

  const elsewhere = await tx
    .acrossCompanies(Memberships)
    .findOne({ userId: id, companyId: { $ne: tx.companyId } }, { sort: { isActive: -1 } });
  if (elsewhere || user.isSuperAdmin) {
    await tx.db(Memberships).delete({ _id: place._id });
    if (elsewhere && !user.isSuperAdmin)
      await tx
        .db(Users)
        .update({ _id: id, companyId: tx.companyId }, { $set: { companyId: elsewhere.companyId } });
    return;
  }
  await tx
    .db(Users)
    .save({ ...nameless, passwordHash: await hashPassword(newToken()), isActive: false, lastLogin: null });
  await deleteImage(tx, user.photoId);
  await endSessions(tx, id);
  await tx.db(SecondFactors).delete({ _id: id });
  await tx.db(Links).delete({ subjectId: id });
}

export const dataPolicy: DataPolicy = {
  cards,
  obstacles,
  clearCard,
  rules: [
    dataRule(Companies, { scope: ({ companyId }) => ({ _id: companyId }), erasable: [] }),
    dataRule(Users, {
      scope: async (ctx) => ({ _id: { $in: (await membersOf(ctx)).map(({ _id }) => _id) } }),
      // These tell of the login, which other companies may share.
      omit: ['companyId', 'isSuperAdmin', 'isFirstLogin', 'lastLogin'],
      erasable: [],
    }),
    dataRule(Images, {
      async scope(ctx) {
        const { logoId } = await ctx.db(Companies).get(ctx.companyId, 'Şirket');
        return { _id: { $in: [logoId, ...(await membersOf(ctx)).map(({ photoId }) => photoId)] } };
      },
    }),
    dataRule(Anonymisations, { omit: ['marks'], erasable: ['requestedBy'] }),
  ],
};
