import { Controller } from '@nestjs/common';
import {
  eDocumentsApi as api,
  type EDocument,
  type EDocumentSettings,
  type FileBytes,
  type Input,
  type Page,
  type Reply,
} from '@ta/contracts';
import { Handles, sendFile, type Context, type Exchange } from '@ta/service-kit';
import { getDocument, type DocumentFacts } from '../documents/document.model';
import { getInvoice } from '../invoices/invoices.controller';
import { archiveOf } from './archive';
import { lastShipmentOf, listEDocuments } from './list';
import { presentEDocument } from './present';
import { readAnswer } from './sending/application-response';
import { completeDetails, recordResult } from './sending/history';
import { collectResponses, recordAnswer } from './sending/responses';
import { sendEDocument } from './sending/send';
import { changeSwitches, presentSettings, readSwitches } from './settings';
import { asOutgoing, checkComplete, findSource, isOutgoing } from './sources';
import { ublOf } from './ubl';

async function sendUbl(ctx: Context, exchange: Exchange, document: DocumentFacts): Promise<FileBytes> {
  const source = await findSource(ctx, asOutgoing(document));
  checkComplete(ctx, source);
  const xml = Buffer.from(ublOf(source));
  return sendFile(exchange, `${document.number ?? ''}.xml`, xml, 'application/xml; charset=utf-8');
}

@Controller()
export class EDocumentsController {
  @Handles(api.getInvoiceUbl)
  async invoiceUbl(
    ctx: Context,
    { params }: Input<typeof api.getInvoiceUbl>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    return sendUbl(ctx, exchange, await getInvoice(ctx, params.id));
  }

  @Handles(api.getDocumentUbl)
  async documentUbl(
    ctx: Context,
    { params }: Input<typeof api.getDocumentUbl>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    return sendUbl(ctx, exchange, await getDocument(ctx, params.id));
  }

  @Handles(api.getEDocument)
  async get(
    ctx: Context,
    { params }: Input<typeof api.getEDocument>,
  ): Promise<Reply<typeof api.getEDocument>> {
    const document = await getDocument(ctx, params.id);
    if (!isOutgoing(document)) return { eDocument: null };
    return { eDocument: presentEDocument(ctx, document, await findSource(ctx, document)) };
  }

  @Handles(api.completeEDocument)
  complete(ctx: Context, { params, body }: Input<typeof api.completeEDocument>): Promise<EDocument> {
    return completeDetails(ctx, params.id, body);
  }

  @Handles(api.sendEDocument)
  send(ctx: Context, { params }: Input<typeof api.sendEDocument>): Promise<EDocument> {
    return sendEDocument(ctx, params.id);
  }

  @Handles(api.recordSendingResult)
  record(ctx: Context, { params, body }: Input<typeof api.recordSendingResult>): Promise<EDocument> {
    return recordResult(ctx, params.id, body);
  }

  @Handles(api.readApplicationResponse)
  readResponse(ctx: Context, { body }: Input<typeof api.readApplicationResponse>): Promise<EDocument> {
    const answer = readAnswer(body);
    return ctx.command((tx) => recordAnswer(ctx, tx, answer));
  }

  @Handles(api.collectResponses)
  collect(ctx: Context): Promise<Reply<typeof api.collectResponses>> {
    return collectResponses(ctx);
  }

  @Handles(api.listEDocuments)
  list(ctx: Context, { query }: Input<typeof api.listEDocuments>): Promise<Page<EDocument>> {
    return listEDocuments(ctx, query);
  }

  @Handles(api.getEDocumentArchive)
  async archive(
    ctx: Context,
    { query }: Input<typeof api.getEDocumentArchive>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    const zip = await archiveOf(ctx, query);
    return sendFile(exchange, `e-Belgeler ${query.from} ${query.to}.zip`, zip, 'application/zip');
  }

  @Handles(api.getLastShipment)
  lastShipment(
    ctx: Context,
    { query }: Input<typeof api.getLastShipment>,
  ): Promise<Reply<typeof api.getLastShipment>> {
    return lastShipmentOf(ctx, query.partyId);
  }

  @Handles(api.getEDocumentSettings)
  async settings(ctx: Context): Promise<EDocumentSettings> {
    return presentSettings(ctx, await readSwitches(ctx));
  }

  @Handles(api.changeEDocumentSettings)
  changeSettings(
    ctx: Context,
    { body }: Input<typeof api.changeEDocumentSettings>,
  ): Promise<EDocumentSettings> {
    return changeSwitches(ctx, body);
  }
}
