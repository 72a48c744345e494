import type { ApiKey } from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import { defineModel, field, type RecordOf } from '@ta/service-kit';

export const ApiKeys = defineModel(
  'apiKeys',
  {
    name: field.text(),
    secretHash: field.text(),
    ending: field.text(),
    scopes: field.list(field.text()),
    creatorId: field.text(),
    creatorName: field.text(),
    createdAt: field.moment(),
    expiresOn: field.nullable(field.text()),
    lastUsedAt: field.nullable(field.moment()),
    isRevoked: field.flag(),
  },
  [[{ isRevoked: 1, _id: -1 }]],
  // A password reset revokes a login's keys in every company.
  [[{ creatorId: 1 }]],
);

export type ApiKeyRecord = RecordOf<typeof ApiKeys>;

export function statusOf({ isRevoked, expiresOn }: ApiKeyRecord, today: BusinessDate): ApiKey['status'] {
  if (isRevoked) return 'revoked';
  return expiresOn !== null && expiresOn < today ? 'expired' : 'active';
}

export function presentApiKey(key: ApiKeyRecord, today: BusinessDate): ApiKey {
  const { _id, name, ending, scopes, creatorName, expiresOn } = key;
  const moments = {
    createdAt: key.createdAt.toISOString(),
    lastUsedAt: key.lastUsedAt?.toISOString() ?? null,
  };
  return { id: _id, name, ending, scopes, status: statusOf(key, today), creatorName, expiresOn, ...moments };
}
