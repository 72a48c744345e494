import { PartyRole, type Input, type Page, type partiesApi, type Party } from '@ta/contracts';
import { listPage, searchFilter, type Context, type Filter } from '@ta/service-kit';
import { Parties, PartyTotals, presentParty, SEARCH_INDEX, type PartyRecord } from './party.model';

/** A word on more parties than this narrows too little to be worth listing them. */
const MAX_IDS_OF_A_WORD = 5000;

/**
 * The few parties that a search for several words can match, or null where its words are too common.
 * MongoDB would open every party that has the first word; the index alone gives each word's ids.
 */
async function candidatesFor(
  ctx: Context,
  among: Filter<PartyRecord>,
  words: RegExp[],
): Promise<string[] | null> {
  async function idsOf(word: RegExp): Promise<string[]> {
    const [found] = await ctx
      .db(Parties)
      .aggregate<{ ids: string[] }>(
        [
          { $match: { ...among, words: word } },
          { $limit: MAX_IDS_OF_A_WORD + 1 },
          { $group: { _id: null, ids: { $push: '$_id' } } },
        ],
        { inMemory: true, hint: SEARCH_INDEX },
      );
    return found?.ids ?? [];
  }
  const lists = await Promise.all(words.slice(0, 2).map(idsOf));
  const [first, second] = lists.filter(({ length }) => length <= MAX_IDS_OF_A_WORD);
  if (!first || !second) return first ?? null;
  const others = new Set(second);
  return first.filter((id) => others.has(id));
}

export async function listParties(
  ctx: Context,
  query: Input<typeof partiesApi.listParties>['query'],
): Promise<Page<Party>> {
  const search = searchFilter(query.q);
  const among = {
    archived: query.archived ?? false,
    // Naming every role lets the index that begins with them keep the order.
    roleKey: { $in: [...(query.role ? [query.role] : PartyRole.options), 'both' as const] },
  };
  const words = search.words?.$all ?? [];
  const ids = words.length > 1 ? await candidatesFor(ctx, among, words) : null;
  const filter = {
    ...search,
    ...among,
    ...(ids && { _id: { $in: ids } }),
    ...(query.tag && { tags: query.tag }),
    ...(query.priceListId && { priceListId: query.priceListId }),
  };
  const sorts = { name: 'sortName', code: 'code', createdAt: '_id' };
  // After a search for a common word, MongoDB would walk the names in order for a rare one too.
  const hint = ids ? '_id_' : query.q ? SEARCH_INDEX : undefined;
  const total = PartyTotals.covers(filter)
    ? (await PartyTotals.sum(ctx, filter)).count
    : ctx.db(Parties).count(filter, { hint });
  return listPage(ctx.db(Parties), { query, filter, sorts, total, hint }, presentParty);
}
