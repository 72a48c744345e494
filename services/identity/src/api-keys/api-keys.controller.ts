import { Controller } from '@nestjs/common';
import { apiKeysApi as api, type ApiKey, type Input, type Reply } from '@ta/contracts';
import { conflict, Handles, invalidField, newId, type Context } from '@ta/service-kit';
import { checkHeld, ownRole } from '../roles/reach';
import { hashOfToken } from '../users/tokens';
import { ApiKeys, presentApiKey, type ApiKeyRecord } from './api-key.model';
import { newSecret } from './key-caller';
import { revokeKey } from './revoke-keys';

const MAX_KEYS = 50;

@Controller()
export class ApiKeysController {
  /** Every key that is not revoked, then the latest of those that are. */
  @Handles(api.listApiKeys)
  async list(ctx: Context): Promise<Reply<typeof api.listApiKeys>> {
    const keys = await ctx.db(ApiKeys).find({}, { sort: { isRevoked: 1, _id: -1 }, limit: 2 * MAX_KEYS });
    return { items: keys.map((key) => presentApiKey(key, ctx.today())) };
  }

  @Handles(api.createApiKey)
  create(ctx: Context, { body }: Input<typeof api.createApiKey>): Promise<Reply<typeof api.createApiKey>> {
    const { name, scopes, expiresOn = null } = body;
    if (expiresOn !== null && expiresOn < ctx.today())
      throw invalidField('expiresOn', 'Son geçerlilik tarihi geçmişte olamaz');

    // Not a command, whose reply would be stored with the secret in it.
    return ctx.write(async (tx) => {
      checkHeld(await ownRole(tx, ctx.user.id), scopes);
      if ((await tx.db(ApiKeys).count({ isRevoked: false })) >= MAX_KEYS) {
        const detail = `En fazla ${MAX_KEYS} anahtar olabilir; kullanmadıklarınızı iptal edin`;
        throw conflict('api-key/too-many', detail);
      }
      const _id = newId();
      const secret = newSecret(_id);
      const key: ApiKeyRecord = {
        _id,
        name,
        secretHash: hashOfToken(secret),
        ending: secret.slice(-4),
        scopes,
        creatorId: ctx.user.id,
        creatorName: ctx.user.name,
        createdAt: tx.now,
        expiresOn,
        lastUsedAt: null,
        isRevoked: false,
      };
      await tx.db(ApiKeys).insert(key);
      tx.audit({ action: 'api-key.created', recordId: _id, summary: `${name} API anahtarı oluşturuldu` });
      return { ...presentApiKey(key, ctx.today()), secret };
    });
  }

  @Handles(api.revokeApiKey)
  revoke(ctx: Context, { params: { id } }: Input<typeof api.revokeApiKey>): Promise<ApiKey> {
    return ctx.command(async (tx) => {
      const key = await tx.db(ApiKeys).get(id, 'API anahtarı');
      await revokeKey(tx, key);
      return presentApiKey({ ...key, isRevoked: true }, ctx.today());
    });
  }
}
