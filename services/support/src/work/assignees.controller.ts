import { Controller } from '@nestjs/common';
import { assigneesApi as api, type Input, type NamedRef } from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { assigneesFor } from './assignees';

@Controller()
export class AssigneesController {
  @Handles(api.listAssignees)
  async list(ctx: Context, { query }: Input<typeof api.listAssignees>): Promise<{ items: NamedRef[] }> {
    return { items: await assigneesFor(ctx, query.for) };
  }
}
