import { BOARD_CARDS_PER_STAGE, BOARD_CLOSED_DAYS, isClosedStage, Stage, type Pipeline } from '@ta/contracts';
import { addDays, money } from '@ta/domain';
import { searchFilter, type Context } from '@ta/service-kit';
import { Opportunities, presentOpportunity } from './opportunity.model';

/** Read at one moment, so that a card that is being moved shows in exactly one stage. */
export function readPipeline(ctx: Context, q: string | undefined): Promise<Pipeline> {
  const recentlyClosed = { closedOn: { $gte: addDays(ctx.today(), -BOARD_CLOSED_DAYS) } };
  return ctx.snapshot(async (reader) => {
    const store = reader.db(Opportunities);
    const stages: Pipeline['stages'] = [];
    for (const stage of Stage.options) {
      const filter = { stage, ...searchFilter(q), ...(isClosedStage(stage) && recentlyClosed) };
      const cards = await store.find(filter, {
        sort: { movedAt: -1, _id: -1 },
        limit: BOARD_CARDS_PER_STAGE,
      });
      const count = cards.length < BOARD_CARDS_PER_STAGE ? cards.length : await store.count(filter);
      const { amount } = await store.sum(filter, { amount: 'amount' });
      stages.push({ stage, count, amount: money.format(amount), items: cards.map(presentOpportunity) });
    }
    return { stages };
  });
}
