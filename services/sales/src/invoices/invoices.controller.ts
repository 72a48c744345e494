import { Controller } from '@nestjs/common';
import { invoicesApi as api, type Done, type Input, type Invoice, type Reply } from '@ta/contracts';
import { startOfMonth } from '@ta/domain';
import { Handles, type Context } from '@ta/service-kit';
import { createDraft, deleteDraft, getInvoice, replaceDraft } from './drafts';
import { sumMonth } from './figures';
import { issueDraft, issueNew } from './issue-invoice';
import { listInvoices } from './list-invoices';
import { presentInvoice } from './present';

@Controller()
export class InvoicesController {
  @Handles(api.listInvoices)
  list(ctx: Context, { query }: Input<typeof api.listInvoices>): Promise<Reply<typeof api.listInvoices>> {
    return listInvoices(ctx, query);
  }

  @Handles(api.getInvoice)
  async get(ctx: Context, { params }: Input<typeof api.getInvoice>): Promise<Invoice> {
    return presentInvoice(await getInvoice(ctx, params.id));
  }

  @Handles(api.createInvoice)
  create(ctx: Context, { body }: Input<typeof api.createInvoice>): Promise<Invoice> {
    return body.issue ? issueNew(ctx, body) : createDraft(ctx, body);
  }

  @Handles(api.replaceDraft)
  replace(ctx: Context, { params, body }: Input<typeof api.replaceDraft>): Promise<Invoice> {
    return replaceDraft(ctx, params.id, body);
  }

  @Handles(api.deleteDraft)
  delete(ctx: Context, { params }: Input<typeof api.deleteDraft>): Promise<Done> {
    return deleteDraft(ctx, params.id);
  }

  @Handles(api.issueDraft)
  issue(ctx: Context, { params, body }: Input<typeof api.issueDraft>): Promise<Invoice> {
    return issueDraft(ctx, params.id, body.version);
  }

  @Handles(api.getTradeSummary)
  async summarise(ctx: Context): Promise<Reply<typeof api.getTradeSummary>> {
    const today = ctx.today();
    const [thisMonth, lastMonth] = await Promise.all([
      sumMonth(ctx, startOfMonth(today)),
      sumMonth(ctx, startOfMonth(today, -1)),
    ]);
    return { thisMonth, lastMonth };
  }
}
