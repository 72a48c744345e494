import { Controller } from '@nestjs/common';
import { statementPapersApi as api, type Done, type FileBytes, type Input } from '@ta/contracts';
import { Handles, mailPdf, sendPdf, type Context, type Exchange } from '@ta/service-kit';
import { statementPaper } from './statement-paper';

@Controller()
export class StatementPapersController {
  @Handles(api.getStatementPdf)
  async pdf(
    ctx: Context,
    { params, query }: Input<typeof api.getStatementPdf>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    return sendPdf(ctx, exchange, await statementPaper(ctx, params.id, query));
  }

  @Handles(api.mailStatement)
  async mail(ctx: Context, { params, query, body }: Input<typeof api.mailStatement>): Promise<Done> {
    return mailPdf(ctx, params.id, body, await statementPaper(ctx, params.id, query));
  }
}
