import { Controller } from '@nestjs/common';
import {
  stockDocumentsApi as api,
  type Input,
  type Page,
  type StockDocument,
  type StockDocumentHeading,
} from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { postStockDocument } from './post-stock-document';
import { listStockDocuments, presentStockDocument } from './read-stock-documents';
import { reverseStockDocument } from './reverse-stock-document';
import { StockDocuments } from './stock-document.model';

@Controller()
export class StockDocumentsController {
  @Handles(api.listStockDocuments)
  async list(
    ctx: Context,
    { query }: Input<typeof api.listStockDocuments>,
  ): Promise<Page<StockDocumentHeading>> {
    await ctx.freshen('sales');
    return listStockDocuments(ctx, query);
  }

  @Handles(api.getStockDocument)
  async get(ctx: Context, { params }: Input<typeof api.getStockDocument>): Promise<StockDocument> {
    await ctx.freshen('sales');
    return presentStockDocument(ctx, await ctx.db(StockDocuments).get(params.id, 'Stok fişi'));
  }

  @Handles(api.postStockDocument)
  post(ctx: Context, { body }: Input<typeof api.postStockDocument>): Promise<StockDocument> {
    return postStockDocument(ctx, body);
  }

  @Handles(api.reverseStockDocument)
  reverse(ctx: Context, { params, body }: Input<typeof api.reverseStockDocument>): Promise<StockDocument> {
    return reverseStockDocument(ctx, params.id, body);
  }
}
