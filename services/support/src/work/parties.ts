import type { NamedRef, Party } from '@ta/contracts';
import { invalidField, PartyCopies, type Context, type Reader } from '@ta/service-kit';

export async function getParty(ctx: Context, id: string): Promise<Pick<Party, 'name' | 'email'>> {
  const party = await PartyCopies.findOne(ctx, id);
  if (!party) throw invalidField('partyId', 'Cari bulunamadı');
  return party;
}

/** Reads the present names of the parties that some records point at. */
export async function partyNamer(
  reader: Reader,
  records: { partyId: string | null }[],
): Promise<(id: string) => NamedRef> {
  const parties = await PartyCopies.read(
    reader,
    records.flatMap(({ partyId }) => partyId ?? []),
  );
  return (id) => ({ id, name: parties.get(id)?.name ?? '' });
}
