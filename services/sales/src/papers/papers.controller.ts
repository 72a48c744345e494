import { Controller } from '@nestjs/common';
import {
  documentPapersApi as api,
  letterheadApi,
  type Done,
  type FileBytes,
  type Input,
  type Receipt,
} from '@ta/contracts';
import { Handles, mailPdf, sendPdf, type Context, type Exchange, type PaperWriter } from '@ta/service-kit';
import { Documents, getDocument, sourceIdsOf, type DocumentFacts } from '../documents/document.model';
import { presentDocument } from '../documents/present';
import { printedFormOf } from '../e-documents/on-paper';
import { getInvoice } from '../invoices/invoices.controller';
import { paperOf, slipOf } from './document-paper';

async function writerOf(ctx: Context, document: DocumentFacts): Promise<PaperWriter> {
  const sources = await ctx
    .db(Documents)
    .find({ _id: { $in: sourceIdsOf(document.lines) } }, { omit: ['lines'] });
  const numbers = sources.flatMap(({ number }) => number ?? []).sort();
  const { document: printed, facts, qr } = await printedFormOf(ctx, document);
  return (company) => {
    const paper = paperOf(printed, numbers, company);
    return { ...paper, facts: [...paper.facts, ...facts], qr };
  };
}

@Controller()
export class PapersController {
  @Handles(api.getReceipt)
  async receipt(ctx: Context, { params }: Input<typeof api.getReceipt>): Promise<Receipt> {
    const document = await getDocument(ctx, params.id);
    const [write, { company }] = await Promise.all([
      writerOf(ctx, document),
      ctx.call(letterheadApi.getLetterhead, {}),
    ]);
    return { paper: write(company), slip: slipOf(presentDocument(document)) };
  }

  @Handles(api.getDocumentPdf)
  async documentPdf(
    ctx: Context,
    { params }: Input<typeof api.getDocumentPdf>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    return sendPdf(ctx, exchange, await writerOf(ctx, await getDocument(ctx, params.id)));
  }

  @Handles(api.getInvoicePdf)
  async invoicePdf(
    ctx: Context,
    { params }: Input<typeof api.getInvoicePdf>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    return sendPdf(ctx, exchange, await writerOf(ctx, await getInvoice(ctx, params.id)));
  }

  @Handles(api.mailDocument)
  async mail(ctx: Context, { params, body }: Input<typeof api.mailDocument>): Promise<Done> {
    return mailPdf(ctx, params.id, body, await writerOf(ctx, await getDocument(ctx, params.id)));
  }
}
