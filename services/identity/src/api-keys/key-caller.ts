import { API_KEY_ROLE, Refusal, sharedPermissions, type Caller } from '@ta/contracts';
import { businessDateAt } from '@ta/domain';
import { forbidden, type Context } from '@ta/service-kit';
import { loadMember } from '../sign-in/member';
import { hashOfToken, newToken } from '../users/tokens';
import { ApiKeys, statusOf } from './api-key.model';

const LAST_USE_PRECISION_MS = 60_000;

/** A secret names its key, so that it is found without knowing the company. */
export const newSecret = (keyId: string): string => `ta_${keyId}_${newToken()}`;

/** Other schemes, such as a reverse proxy's Basic, are none of ours. */
export const bearerOf = (authorization = ''): string | undefined =>
  /^Bearer +(.+)$/i.exec(authorization)?.[1];

const invalidKey = (): Refusal =>
  new Refusal(401, 'auth/invalid-api-key', 'API anahtarı geçersiz, iptal edilmiş ya da süresi dolmuş');

/** A key acts for its creator, with those of its scopes that the creator holds at this moment. */
export async function resolveKey(ctx: Context, secret: string, wantedCompanyId?: string): Promise<Caller> {
  const key = await ctx.runtime
    .acrossCompanies(ApiKeys)
    .findOne({ _id: secret.split('_')[1] ?? '', secretHash: hashOfToken(secret), isRevoked: false });
  if (!key) throw invalidKey();
  const { companyId, lastUsedAt } = key;
  if (wantedCompanyId && wantedCompanyId !== companyId)
    throw forbidden('API anahtarı yalnızca kendi şirketi için kullanılabilir');

  const { user, company, role } = await loadMember(ctx, key.creatorId, companyId);
  const now = ctx.now();
  const timeZone = company.settings.timezone;
  if (statusOf(key, businessDateAt(now, timeZone)) !== 'active') throw invalidKey();
  if (!lastUsedAt || now.getTime() - lastUsedAt.getTime() > LAST_USE_PRECISION_MS) {
    await ctx
      .forCompany(companyId)
      .write((tx) => tx.db(ApiKeys).update({ _id: key._id }, { $set: { lastUsedAt: now } }));
  }

  const permissions = sharedPermissions(key.scopes, role.permissions);
  const name = `${key.name} (API anahtarı)`;
  return { user: { id: user._id, name, role: API_KEY_ROLE, permissions }, companyId, timeZone };
}
