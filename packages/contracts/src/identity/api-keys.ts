import * as z from 'zod';
import { allOf } from '../kit/access';
import { ById, DateInput, optional, text, Timestamp } from '../kit/fields';
import { defineApi } from '../kit/routes';
import { GrantsInput } from './grants';

export const ApiKey = z
  .object({
    id: z.string(),
    name: z.string(),
    /** The secret's last characters, to tell keys apart. */
    ending: z.string(),
    scopes: z.array(z.string()),
    status: z.enum(['active', 'expired', 'revoked']),
    creatorName: z.string(),
    createdAt: Timestamp,
    expiresOn: z.string().nullable(),
    lastUsedAt: Timestamp.nullable(),
  })
  .meta({ id: 'ApiKey' });
export type ApiKey = z.infer<typeof ApiKey>;

export const ApiKeyInput = z.strictObject({
  name: text(60, 'Anahtar adı gereklidir'),
  scopes: GrantsInput.min(1, 'En az bir yetki seçin'),
  /** The last day on which the key works. */
  expiresOn: optional(DateInput),
});
export type ApiKeyInput = z.infer<typeof ApiKeyInput>;

const access = allOf('company:manage');

export const apiKeysApi = defineApi('identity', {
  listApiKeys: {
    method: 'GET',
    path: '/api-keys',
    summary: "The company's API keys, without their secrets",
    access,
    reply: z.object({ items: z.array(ApiKey) }),
  },
  createApiKey: {
    method: 'POST',
    path: '/api-keys',
    summary: "Makes a key within the caller's own permissions. Only this reply holds its secret",
    access,
    body: ApiKeyInput,
    reply: ApiKey.extend({ secret: z.string() }),
    status: 201,
  },
  revokeApiKey: {
    method: 'DELETE',
    path: '/api-keys/:id',
    afterTrial: true,
    summary: 'Revokes a key for good',
    access,
    params: ById,
    reply: ApiKey,
  },
});
