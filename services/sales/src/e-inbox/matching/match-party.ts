import { PARTY_ROLE_OF } from '@ta/contracts';
import { PLACEHOLDER_TAX_NUMBERS } from '@ta/domain';
import { PartyCopies, type Reader } from '@ta/service-kit';
import type { PartyCopy } from '../../documents/references';
import type { InboxEntry, Side } from '../inbox.model';

export const canTrade = (party: PartyCopy, { direction }: Side): boolean =>
  !party.archived && party.roles.includes(PARTY_ROLE_OF[direction]);

/** The party that was chosen, or else the one with the tax number. Many share a placeholder, so the name must agree. */
export async function matchParty(
  reader: Reader,
  { partyId }: InboxEntry,
  side: Side,
): Promise<PartyCopy | undefined> {
  if (partyId) return (await PartyCopies.read(reader, [partyId])).get(partyId);
  const { taxNumber, name } = side.counterpart;
  if (!taxNumber) return undefined;
  const filter = {
    'data.taxNumber': taxNumber,
    ...(PLACEHOLDER_TAX_NUMBERS.includes(taxNumber) && { 'data.name': name }),
  };
  const found = (await reader.db(PartyCopies.model).find(filter, { sort: { _id: 1 }, limit: 20 })).map(
    ({ data }) => data,
  );
  return found.find((party) => canTrade(party, side)) ?? found[0];
}
