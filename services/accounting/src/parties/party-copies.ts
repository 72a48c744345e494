import type { EventData, PartySaved } from '@ta/contracts';
import { notFound, PartyCopies, type Context } from '@ta/service-kit';

export async function getParty(ctx: Context, id: string): Promise<EventData<typeof PartySaved>> {
  const party = await PartyCopies.findOne(ctx, id);
  if (!party) throw notFound('Cari');
  return party;
}

/** A way to name some parties. The books stay readable while the customers service is down. */
export async function partyNamer(ctx: Context, ids: string[]): Promise<(id: string) => string> {
  let parties = await PartyCopies.read(ctx, ids);
  if (ids.some((id) => !parties.has(id))) {
    await ctx.freshen('customers');
    parties = await PartyCopies.read(ctx, ids);
  }
  return (id) => parties.get(id)?.name ?? 'Adı alınamayan cari';
}
