import type { CompanyMember, LoginInput } from '@ta/contracts';
import { normaliseEmail } from '@ta/domain';
import { conflict, isDuplicateKey, newId, type Context } from '@ta/service-kit';
import { Companies } from '../companies/company.model';
import { checkRoomForOneMore, countMail } from '../invitations/invite';
import { sendLink } from '../links/links';
import { checkUserLimit } from '../platform/plans';
import { ownRole, roleToGive } from '../roles/reach';
import { hashPassword } from '../users/passwords';
import { isSharedLogin } from '../users/shared-login';
import { NEW_USER, Users } from '../users/user.model';
import { Invitations } from '../invitations/invitation.model';
import { saveMembership } from './membership';

const addressIsTaken = (): Error =>
  conflict(
    'auth/email-already-in-use',
    'Bu e-posta adresinin zaten bir hesabı var. Şirketinizde değilse Ayarlar sayfasından davet edin.',
    'email',
  );

export async function createLogin(
  ctx: Context,
  { name, roleId, ...input }: LoginInput,
): Promise<CompanyMember> {
  const email = normaliseEmail(input.email);
  if (isSharedLogin(ctx, email)) throw addressIsTaken();
  await countMail(ctx);
  const passwordHash = await hashPassword(input.password);
  try {
    return await ctx.write(async (tx) => {
      const { companyId, now: createdAt } = tx;
      const role = await roleToGive(tx, await ownRole(tx, ctx.user.id), roleId);
      if ((await tx.db(Companies).get(companyId, 'Şirket')).isSample && ctx.runtime.settings.TA_PUBLIC_URL)
        throw conflict('member/sample-company', 'Örnek şirkette giriş hesabı açılamaz');
      if (await tx.db(Users).findOne({ email })) throw addressIsTaken();
      if (await tx.db(Invitations).findOne({ email }))
        throw conflict(
          'invitation/already-sent',
          'Bu adres zaten davet edildi; önce daveti iptal edin',
          'email',
        );
      await checkRoomForOneMore(tx);
      await checkUserLimit(tx);

      const facts = { name, email, phone: '', passwordHash, companyId, createdAt };
      const user = { ...NEW_USER, _id: newId(), ...facts, isFirstLogin: true, mustChangePassword: true };
      await tx.db(Users).insert(user);
      await sendLink(tx, user._id, { kind: 'verification', to: email, recipientName: name });
      const summary = `${name} için ${role.name} rolüyle giriş hesabı açıldı`;
      tx.audit({ action: 'member.created', recordId: user._id, summary });
      return saveMembership(tx, user, role);
    });
  } catch (error) {
    throw isDuplicateKey(error) ? addressIsTaken() : error;
  }
}
