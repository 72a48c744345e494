import {
  LINK_INVALID,
  LINK_KINDS,
  LinkRequested,
  Refusal,
  type LinkKind,
  type LinkMail,
} from '@ta/contracts';
import { newId, publicUrlOf, type Context, type Transaction } from '@ta/service-kit';
import { hashOfToken, newToken } from '../users/tokens';
import { Links, type LinkRecord } from './link.model';

const MAX_TOKENS_PER_LINK = 20;

const invalidLink = (): Refusal => new Refusal(400, 'auth/invalid-link', LINK_INVALID);

/** Has the mail service send a link, which replaces any earlier one of its kind for the same subject. */
export async function sendLink(tx: Transaction, subjectId: string, mail: LinkMail): Promise<void> {
  const { kind } = mail;
  const linkId = newId();
  await withdrawLinks(tx, kind, subjectId);
  await tx
    .db(Links)
    .insert({ _id: linkId, kind, subjectId, companyId: tx.companyId, tokenHashes: [], expiresAt: null });
  tx.emit(LinkRequested, { ...mail, linkId });
}

export async function withdrawLinks(tx: Transaction, kind: LinkKind, subjectId: string): Promise<void> {
  await tx.db(Links).delete({ subjectId, kind });
}

/** Called as the mail goes out, so that no event or database ever holds a token in clear. */
export async function mintLink(ctx: Context, linkId: string): Promise<string | null> {
  const token = newToken();
  return ctx.write(async (tx) => {
    const link = await tx.db(Links).findById(linkId);
    if (!link) return null;
    const { page, lifetimeHours } = LINK_KINDS[link.kind];
    await tx.db(Links).save({
      ...link,
      tokenHashes: [...link.tokenHashes, hashOfToken(token)].slice(-MAX_TOKENS_PER_LINK),
      expiresAt: new Date(tx.now.getTime() + lifetimeHours * 3_600_000),
    });
    return `${publicUrlOf(ctx.runtime.settings)}${page}?token=${token}`;
  });
}

/** Looks a token up without using it. Refuses one that is unknown, used, expired or of another kind. */
export async function readLink(ctx: Context, kind: LinkKind, token: string): Promise<LinkRecord> {
  const link = await ctx
    .db(Links)
    .findOne({ tokenHashes: hashOfToken(token), kind, expiresAt: { $gt: ctx.now() } });
  if (!link) throw invalidLink();
  return link;
}

/** Uses a link up, in the transaction of its effect. Of two requests with one token, the second is refused. */
export async function spendLink(tx: Transaction, link: LinkRecord): Promise<void> {
  if ((await tx.db(Links).delete({ _id: link._id })) === 0) throw invalidLink();
}
