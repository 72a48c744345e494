import {
  ItemSaved,
  PARTY_ROLE_OF,
  type CatalogueItem,
  type Company,
  type EventData,
  type InvoiceContent,
  type PartySaved,
} from '@ta/contracts';
import { CompanyCopies, defineCopy, PartyCopies, type Context } from '@ta/service-kit';

export const ItemCopies = defineCopy('itemCopies', ItemSaved);

export type PartyCopy = EventData<typeof PartySaved>;

/** Other services' records that a document points at. Whatever is missing is not this company's. */
export interface References {
  company: Company;
  party: PartyCopy | undefined;
  items: Map<string, CatalogueItem>;
}

export async function findReferences(ctx: Context, content: InvoiceContent): Promise<References> {
  await ctx.applyAnnounced();
  const productIds = content.lines.map((line) => line.productId);
  const [company, party, items] = await Promise.all([
    CompanyCopies.findOne(ctx, ctx.companyId),
    findParty(ctx, content),
    ItemCopies.find(ctx, productIds),
  ]);
  if (!company) throw new Error(`Identity has never announced company ${ctx.companyId}`);
  return { company, party, items };
}

async function findParty(
  ctx: Context,
  { partyId, direction }: InvoiceContent,
): Promise<PartyCopy | undefined> {
  const party = await PartyCopies.findOne(ctx, partyId);
  if (!party || party.roles.includes(PARTY_ROLE_OF[direction])) return party;
  // The role may have been added a moment ago.
  await ctx.freshen('customers');
  return PartyCopies.findOne(ctx, partyId);
}
