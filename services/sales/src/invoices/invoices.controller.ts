import { Controller } from '@nestjs/common';
import { invoicesApi as api, type Done, type Input, type Reply, type TradeDocument } from '@ta/contracts';
import { startOfMonth } from '@ta/domain';
import { Handles, notFound, type Context } from '@ta/service-kit';
import { getDocument, type DocumentFacts } from '../documents/document.model';
import { deleteDraft, replaceDraft } from '../documents/drafts';
import { listDocuments } from '../documents/list-documents';
import { presentDocument } from '../documents/present';
import { createDocument, issueDraft } from '../issuing/issue-document';
import { sumMonth } from './figures';

type InvoicePage = Reply<typeof api.listInvoices>;

export async function getInvoice(ctx: Context, id: string): Promise<DocumentFacts> {
  const document = await getDocument(ctx, id);
  if (document.type !== 'invoice') throw notFound('Fatura');
  return document;
}

/** The document routes, narrowed to invoices. */
@Controller()
export class InvoicesController {
  @Handles(api.listInvoices)
  list(ctx: Context, { query }: Input<typeof api.listInvoices>): Promise<InvoicePage> {
    return listDocuments(ctx, { ...query, type: 'invoice' });
  }

  @Handles(api.getInvoice)
  async get(ctx: Context, { params }: Input<typeof api.getInvoice>): Promise<TradeDocument> {
    return presentDocument(await getInvoice(ctx, params.id));
  }

  @Handles(api.createInvoice)
  create(ctx: Context, { body }: Input<typeof api.createInvoice>): Promise<TradeDocument> {
    return createDocument(ctx, { ...body, type: 'invoice' });
  }

  @Handles(api.replaceDraft)
  async replace(ctx: Context, { params, body }: Input<typeof api.replaceDraft>): Promise<TradeDocument> {
    await getInvoice(ctx, params.id);
    return replaceDraft(ctx, params.id, { ...body, type: 'invoice' });
  }

  @Handles(api.deleteDraft)
  async delete(ctx: Context, { params }: Input<typeof api.deleteDraft>): Promise<Done> {
    await getInvoice(ctx, params.id);
    return deleteDraft(ctx, params.id);
  }

  @Handles(api.issueDraft)
  async issue(ctx: Context, { params, body }: Input<typeof api.issueDraft>): Promise<TradeDocument> {
    await getInvoice(ctx, params.id);
    return issueDraft(ctx, params.id, body);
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
