import { Controller } from '@nestjs/common';
import { demoRequestsApi as api, type DemoRequest, type Done, type Input, type Page } from '@ta/contracts';
import { Handles, listPage, searchFilter, type Context } from '@ta/service-kit';
import { DemoRequests, presentDemoRequest } from './demo-request.model';
import { requestDemo, updateDemoRequest } from './save-demo-request';

@Controller()
export class DemoRequestsController {
  @Handles(api.requestDemo)
  async request(ctx: Context, { body }: Input<typeof api.requestDemo>): Promise<Done> {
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
