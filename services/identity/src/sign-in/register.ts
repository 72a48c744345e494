import { NO_ADDRESS, UserRegistered, type Registration } from '@ta/contracts';
import { DEFAULT_TIME_ZONE, GENERAL_VAT_RATE, normaliseEmail } from '@ta/domain';
import { isDuplicateKey, newId, throttle, type Context, type Transaction } from '@ta/service-kit';
import { saveCompany } from '../companies/save-company';
import { sendLink } from '../links/links';
import { startTrial } from '../platform/plans';
import { checkSignUpsOpen } from '../platform/policy';
import { ADMIN_ROLE, DEFAULT_ROLES } from '../roles/default-roles';
import { keyIn, Memberships, Roles } from '../roles/role.model';
import { refuseSampleUnlessDemo } from '../sample/sample-access';
import { hashPassword } from '../users/passwords';
import { isSharedLogin } from '../users/shared-login';
import { NEW_USER, Users } from '../users/user.model';
import { authRefusal } from './auth-refusal';
import { signUpsFrom } from './limits';
import { loadMember } from './member';
import { openSession, type Visit } from './sessions';
import type { SignedIn } from './sign-in';

/** The company, its owner and the default roles commit together. */
export async function register(
  anonymous: Context,
  { name, phone, companyName, ...secrets }: Registration,
  visit: Visit,
): Promise<SignedIn> {
  const email = normaliseEmail(secrets.email);
  refuseSampleUnlessDemo(anonymous, email);
  // Every start-up tries to register the shared login, which has no mailbox.
  const isPerson = !isSharedLogin(anonymous, email);
  if (isPerson) await throttle(anonymous, signUpsFrom(anonymous, visit.ip));
  await checkSignUpsOpen(anonymous, email);
  const passwordHash = await hashPassword(secrets.password);
  const userId = newId();
  const companyId = `${userId}-company`;
  const ctx = anonymous.forCompany(companyId, {
    id: userId,
    name,
    role: ADMIN_ROLE.roleId,
    permissions: ADMIN_ROLE.permissions,
  });

  try {
    const token = await ctx.write(async (tx) => {
      await tx.db(Users).insert({
        ...NEW_USER,
        _id: userId,
        email,
        name,
        phone,
        passwordHash,
        companyId,
        createdAt: tx.now,
        lastLogin: tx.now,
      });
      await foundCompany(tx, companyName, userId);
      tx.emit(UserRegistered, {
        id: userId,
        name,
        email,
        phone,
        roleId: ADMIN_ROLE.roleId,
        roleName: ADMIN_ROLE.name,
      });
      if (isPerson) await sendLink(tx, userId, { kind: 'verification', to: email, recipientName: name });
      return openSession(tx, userId, visit);
    });
    return { token, member: await loadMember(ctx, userId) };
  } catch (error) {
    throw isDuplicateKey(error) ? authRefusal('auth/email-already-in-use', 409, 'email') : error;
  }
}

export async function foundCompany(tx: Transaction, name: string, ownerId: string): Promise<void> {
  const { companyId, now } = tx;
  const stamps = { createdAt: now, updatedAt: now };
  await saveCompany(tx, {
    _id: companyId,
    name,
    taxNumber: null,
    taxOffice: null,
    address: NO_ADDRESS,
    ownerId,
    planType: 'basic',
    isActive: true,
    isSample: false,
    logoId: null,
    bankAccounts: [],
    settings: { currency: 'TRY', timezone: DEFAULT_TIME_ZONE, taxRate: Number(GENERAL_VAT_RATE) },
    ...stamps,
  });
  await tx
    .db(Roles)
    .insert(...DEFAULT_ROLES.map((role) => ({ _id: keyIn(companyId, role.roleId), ...role, ...stamps })));
  await tx.db(Memberships).insert({
    _id: keyIn(companyId, ownerId),
    userId: ownerId,
    roleId: ADMIN_ROLE.roleId,
    isActive: true,
    createdAt: now,
  });
  await startTrial(tx, ownerId);
  tx.audit({ action: 'company.registered', recordId: companyId, summary: `${name} kaydedildi` });
}
