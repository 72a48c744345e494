import { Controller } from '@nestjs/common';
import { activitiesApi as api, type CrmActivity, type Done, type Input, type Page } from '@ta/contracts';
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { Activities, activityPresenter, WAITING, type ActivityRecord } from './activity.model';
import { addActivity, deleteActivity, updateActivity } from './save-activity';

const asStored = (record: ActivityRecord): ActivityRecord => record;

async function withNames(ctx: Context, page: Page<ActivityRecord>): Promise<Page<CrmActivity>> {
  return { ...page, items: page.items.map(await activityPresenter(ctx, page.items)) };
}

@Controller()
export class ActivitiesController {
  @Handles(api.listActivities)
  async list(ctx: Context, { query }: Input<typeof api.listActivities>): Promise<Page<CrmActivity>> {
    const { partyId, opportunityId, kind } = query;
    const filter = {
      ...searchFilter(query.q),
      ...(partyId && { partyId }),
      ...(opportunityId && { opportunityId }),
      ...(kind && { kind }),
    };
    return withNames(
      ctx,
      await listPage(ctx.db(Activities), { query, filter, sorts: { date: 'date' } }, asStored),
    );
  }

  @Handles(api.listFollowUps)
  async followUps(ctx: Context, { query }: Input<typeof api.listFollowUps>): Promise<Page<CrmActivity>> {
    const followUpDate = query.due ? { $lte: ctx.today() } : { $gt: ctx.today() };
    const filter = { ...WAITING, ...searchFilter(query.q), ...(query.due !== undefined && { followUpDate }) };
    const sorts = { followUpDate: 'followUpDate' };
    return withNames(ctx, await listPage(ctx.db(Activities), { query, filter, sorts }, asStored));
  }

  @Handles(api.createActivity)
  create(ctx: Context, { body }: Input<typeof api.createActivity>): Promise<CrmActivity> {
    return ctx.command((tx) => addActivity(tx, { ...body, date: body.date ?? ctx.today() }));
  }

  @Handles(api.updateActivity)
  update(ctx: Context, { params, body }: Input<typeof api.updateActivity>): Promise<CrmActivity> {
    return updateActivity(ctx, params.id, body);
  }

  @Handles(api.deleteActivity)
  delete(ctx: Context, { params }: Input<typeof api.deleteActivity>): Promise<Done> {
    return deleteActivity(ctx, params.id);
  }
}
