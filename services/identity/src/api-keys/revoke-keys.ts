import type { Context, Transaction } from '@ta/service-kit';
import { ApiKeys, type ApiKeyRecord } from './api-key.model';

export async function revokeKey(tx: Transaction, { _id, name }: ApiKeyRecord, because = ''): Promise<void> {
  if ((await tx.db(ApiKeys).update({ _id, isRevoked: false }, { $set: { isRevoked: true } })) === 0) return;
  tx.audit({
    action: 'api-key.revoked',
    recordId: _id,
    summary: `${name} API anahtarı iptal edildi${because}`,
  });
}

/** In every company, since whoever knew the old password could make a key in any of them. */
export async function revokeKeysForReset(ctx: Context, creatorId: string): Promise<void> {
  for (const key of await ctx.runtime.acrossCompanies(ApiKeys).find({ creatorId, isRevoked: false }))
    await ctx.forCompany(key.companyId).write((tx) => revokeKey(tx, key, ': sahibinin şifresi sıfırlandı'));
}
