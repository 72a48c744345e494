import { Controller } from '@nestjs/common';
import { demoRequestsApi as api, type DemoRequest, type Done, type Input, type Page } from '@ta/contracts';
import {
  addressKey,
  Handles,
  limitSetting,
  listPage,
  searchFilter,
  throttle,
  type Context,
  type Exchange,
} from '@ta/service-kit';
import * as z from 'zod';
import { DemoRequests, presentDemoRequest } from './demo-request.model';
import { requestDemo, updateDemoRequest } from './save-demo-request';

export const DemoLimits = z.object({ TA_LIMIT_DEMO_REQUESTS: limitSetting(10) });

@Controller()
export class DemoRequestsController {
  @Handles(api.requestDemo)
  async request(ctx: Context, { body }: Input<typeof api.requestDemo>, { ip }: Exchange): Promise<Done> {
    const max = ctx.settings(DemoLimits).TA_LIMIT_DEMO_REQUESTS;
    await throttle(ctx, { name: 'demo-requests', key: addressKey(ip), max, windowMinutes: 60 });
    await requestDemo(ctx, body);
    return { ok: true };
  }

  @Handles(api.listDemoRequests)
  list(ctx: Context, { query }: Input<typeof api.listDemoRequests>): Promise<Page<DemoRequest>> {
    const filter = { ...searchFilter(query.q), ...(query.status && { status: query.status }) };
    return listPage(ctx.db(DemoRequests), { query, filter, sorts: { createdAt: '_id' } }, presentDemoRequest);
  }

  @Handles(api.updateDemoRequest)
  update(ctx: Context, { params, body }: Input<typeof api.updateDemoRequest>): Promise<DemoRequest> {
    return updateDemoRequest(ctx, params.id, body);
  }
}
