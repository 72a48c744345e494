import { Controller } from '@nestjs/common';
import {
  documentsApi as api,
  type DocumentDetail,
  type Done,
  type Input,
  type PreparedDocument,
  type Reply,
  type TradeDocument,
} from '@ta/contracts';
import { Handles, type Context } from '@ta/service-kit';
import { prepareCopy, prepareNext, preview } from '../chain/prepare';
import { cancelDocument } from '../issuing/cancel-document';
import { createDocument, issueDraft } from '../issuing/issue-document';
import { decide } from './change-status';
import { describeDocument } from './detail';
import { deleteDraft, replaceDraft } from './drafts';
import { listDocuments } from './list-documents';

@Controller()
export class DocumentsController {
  @Handles(api.listDocuments)
  list(ctx: Context, { query }: Input<typeof api.listDocuments>): Promise<Reply<typeof api.listDocuments>> {
    return listDocuments(ctx, query);
  }

  @Handles(api.getDocument)
  get(ctx: Context, { params }: Input<typeof api.getDocument>): Promise<DocumentDetail> {
    return describeDocument(ctx, params.id);
  }

  @Handles(api.createDocument)
  create(ctx: Context, { body }: Input<typeof api.createDocument>): Promise<TradeDocument> {
    return createDocument(ctx, body);
  }

  @Handles(api.previewDocument)
  preview(ctx: Context, { body }: Input<typeof api.previewDocument>): Promise<PreparedDocument> {
    return preview(ctx, body);
  }

  @Handles(api.replaceDocument)
  replace(ctx: Context, { params, body }: Input<typeof api.replaceDocument>): Promise<TradeDocument> {
    return replaceDraft(ctx, params.id, body);
  }

  @Handles(api.deleteDocument)
  delete(ctx: Context, { params }: Input<typeof api.deleteDocument>): Promise<Done> {
    return deleteDraft(ctx, params.id);
  }

  @Handles(api.issueDocument)
  issue(ctx: Context, { params, body }: Input<typeof api.issueDocument>): Promise<TradeDocument> {
    return issueDraft(ctx, params.id, body);
  }

  @Handles(api.copyDocument)
  copy(ctx: Context, { params }: Input<typeof api.copyDocument>): Promise<PreparedDocument> {
    return prepareCopy(ctx, params.id);
  }

  @Handles(api.convertDocument)
  convert(ctx: Context, { params, query }: Input<typeof api.convertDocument>): Promise<PreparedDocument> {
    return prepareNext(ctx, [params.id, ...(query.with ?? [])], query.type);
  }

  @Handles(api.acceptDocument)
  accept(ctx: Context, { params }: Input<typeof api.acceptDocument>): Promise<TradeDocument> {
    return decide(ctx, params.id, 'accept');
  }

  @Handles(api.rejectDocument)
  reject(ctx: Context, { params }: Input<typeof api.rejectDocument>): Promise<TradeDocument> {
    return decide(ctx, params.id, 'reject');
  }

  @Handles(api.closeDocument)
  close(ctx: Context, { params }: Input<typeof api.closeDocument>): Promise<TradeDocument> {
    return decide(ctx, params.id, 'close');
  }

  @Handles(api.cancelDocument)
  cancel(ctx: Context, { params, body }: Input<typeof api.cancelDocument>): Promise<TradeDocument> {
    return cancelDocument(ctx, params.id, body);
  }
}
