import {
  ItemSaved,
  PARTY_ROLE_OF,
  type CatalogueItem,
  type Company,
  type DocumentContent,
  type EventData,
  type PartySaved,
  type Warehouse,
} from '@ta/contracts';
import type { BusinessDate } from '@ta/domain';
import { CompanyCopies, defineCopy, PartyCopies, type Context } from '@ta/service-kit';
import type { Lineage } from '../chain/lineage';
import { findWarehouses } from '../warehouses/warehouses';

export const ItemCopies = defineCopy('itemCopies', ItemSaved, [[{ 'data.archived': 1 }]]);

export type PartyCopy = EventData<typeof PartySaved>;

/** Other services' records that a document points at. Whatever is missing is not this company's. */
export interface References {
  company: Company;
  party: PartyCopy | undefined;
  items: Map<string, CatalogueItem>;
  warehouses: Warehouse[];
  today: BusinessDate;
}

export async function findReferences(
  ctx: Context,
  content: DocumentContent,
  lineage: Lineage,
): Promise<References> {
  await ctx.applyAnnounced();
  const productIds = content.lines.flatMap(
    ({ source, productId }) => (source ? lineage.lineAt(source)?.productId : productId) ?? [],
  );
  const [company, party, items] = await Promise.all([
    CompanyCopies.findOne(ctx, ctx.companyId),
    findParty(ctx, content),
    ItemCopies.find(ctx, productIds),
  ]);
  if (!company) throw new Error(`Identity has never announced company ${ctx.companyId}`);
  // After the items: a company's first warehouse is announced before any of them.
  const warehouses = await findWarehouses(ctx, content.warehouseId);
  return { company, party, items, warehouses, today: ctx.today() };
}

async function findParty(
  ctx: Context,
  { partyId, direction }: DocumentContent,
): Promise<PartyCopy | undefined> {
  const party = await PartyCopies.findOne(ctx, partyId);
  if (!party || (party.roles.includes(PARTY_ROLE_OF[direction]) && !party.archived)) return party;
  // It may have got the role, or left the archive, a moment ago.
  await ctx.freshen('customers');
  return PartyCopies.findOne(ctx, partyId);
}
