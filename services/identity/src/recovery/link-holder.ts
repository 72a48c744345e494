import type { LinkKind } from '@ta/contracts';
import type { Context } from '@ta/service-kit';
import type { LinkRecord } from '../links/link.model';
import { readLink } from '../links/links';
import { Users, type UserRecord } from '../users/user.model';

interface LinkHolder {
  link: LinkRecord;
  user: UserRecord;
  /** Acts as that user in their default company, whoever's cookie came with the request. */
  asUser: Context;
}

export async function holderOf(ctx: Context, kind: LinkKind, token: string): Promise<LinkHolder> {
  const link = await readLink(ctx, kind, token);
  const user = await ctx.db(Users).get(link.subjectId, 'Kullanıcı');
  const actor = { id: user._id, name: user.name, role: '', permissions: [] };
  return { link, user, asUser: ctx.forCompany(user.companyId, actor) };
}
