import { randomBytes } from 'node:crypto';
import { OPERATOR_PLAN } from '@ta/contracts';
import { normaliseEmail } from '@ta/domain';
import { isDuplicateKey, newId, type Context } from '@ta/service-kit';
import { Companies } from '../companies/company.model';
import { saveCompany } from '../companies/save-company';
import { foundCompany } from '../sign-in/register';
import { hashPassword } from '../users/passwords';
import { NEW_USER, Users } from '../users/user.model';
import { Trials } from './plans';

/**
 * Returns the one-time password, or null when the address is taken. No route leads here, and no
 * existing login is promoted: anyone can register an address that they do not own.
 */
export async function createSuperAdmin(ctx: Context, address: string): Promise<string | null> {
  const email = normaliseEmail(address);
  const password = randomBytes(10)
    .toString('hex')
    .replace(/.{5}\B/g, '$&-');
  const passwordHash = await hashPassword(password);
  const userId = newId();
  const companyId = `${userId}-company`;
  try {
    await ctx.forCompany(companyId, null).write(async (tx) => {
      await tx.db(Users).insert({
        ...NEW_USER,
        _id: userId,
        email,
        name: 'Sistem Yöneticisi',
        phone: '',
        passwordHash,
        companyId,
        emailVerified: true,
        mustChangePassword: true,
        isSuperAdmin: true,
        createdAt: tx.now,
      });
      await foundCompany(tx, 'Sistem Yönetimi', userId);
      await saveCompany(tx, {
        ...(await tx.db(Companies).get(companyId, 'Şirket')),
        planType: OPERATOR_PLAN,
      });
      await tx.db(Trials).delete({ _id: companyId });
      tx.audit({
        action: 'platform.admin-created',
        recordId: userId,
        summary: `${email} sistem yöneticisi oldu`,
      });
    });
    return password;
  } catch (error) {
    if (isDuplicateKey(error)) return null;
    throw error;
  }
}
