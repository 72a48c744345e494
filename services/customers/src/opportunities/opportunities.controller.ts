import { Controller } from '@nestjs/common';
import {
  opportunitiesApi as api,
  type Input,
  type Opportunity,
  type Pipeline,
  type Reply,
} from '@ta/contracts';
import { money } from '@ta/domain';
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { linkQuote, unlinkQuote } from './link-quote';
import { Opportunities, presentOpportunity } from './opportunity.model';
import { readPipeline } from './pipeline';
import { convertLead, createOpportunity, moveOpportunity, updateOpportunity } from './save-opportunity';

@Controller()
export class OpportunitiesController {
  @Handles(api.getPipeline)
  pipeline(ctx: Context, { query }: Input<typeof api.getPipeline>): Promise<Pipeline> {
    return readPipeline(ctx, query.q);
  }

  @Handles(api.listOpportunities)
  async list(
    ctx: Context,
    { query }: Input<typeof api.listOpportunities>,
  ): Promise<Reply<typeof api.listOpportunities>> {
    const { stage, partyId, quoteId } = query;
    const filter = {
      ...searchFilter(query.q),
      ...(stage && { stage }),
      ...(partyId && { partyId }),
      ...(quoteId && { quoteIds: quoteId }),
    };
    const store = ctx.db(Opportunities);
    const [page, { amount }] = await Promise.all([
      listPage(store, { query, filter, sorts: { createdAt: '_id', amount: 'amount' } }, presentOpportunity),
      store.sum(filter, { amount: 'amount' }),
    ]);
    return { ...page, totals: { amount: money.format(amount) } };
  }

  @Handles(api.getOpportunity)
  async get(ctx: Context, { params }: Input<typeof api.getOpportunity>): Promise<Opportunity> {
    return presentOpportunity(await ctx.db(Opportunities).get(params.id, 'Fırsat'));
  }

  @Handles(api.createOpportunity)
  create(ctx: Context, { body }: Input<typeof api.createOpportunity>): Promise<Opportunity> {
    return createOpportunity(ctx, body);
  }

  @Handles(api.updateOpportunity)
  update(ctx: Context, { params, body }: Input<typeof api.updateOpportunity>): Promise<Opportunity> {
    return updateOpportunity(ctx, params.id, body);
  }

  @Handles(api.moveOpportunity)
  move(ctx: Context, { params, body }: Input<typeof api.moveOpportunity>): Promise<Opportunity> {
    return moveOpportunity(ctx, params.id, body);
  }

  @Handles(api.convertLead)
  convert(ctx: Context, { params, body }: Input<typeof api.convertLead>): Promise<Opportunity> {
    return convertLead(ctx, params.id, body.partyId);
  }

  @Handles(api.linkQuote)
  link(ctx: Context, { params, body }: Input<typeof api.linkQuote>): Promise<Opportunity> {
    return linkQuote(ctx, params.id, body.quoteId);
  }

  @Handles(api.unlinkQuote)
  unlink(ctx: Context, { params }: Input<typeof api.unlinkQuote>): Promise<Opportunity> {
    return unlinkQuote(ctx, params.id, params.quoteId);
  }
}
