import { Controller, type BeforeApplicationShutdown } from '@nestjs/common';
import {
  analysesApi,
  ANALYSIS_MESSAGES,
  type Analysis,
  type AnalysisSummary,
  type AnalysisUpload,
  type Done,
  type FileBytes,
  type Input,
  type Page,
  type Reply,
} from '@ta/contracts';
import {
  Handles,
  invalidField,
  listPage,
  notFound,
  searchFilter,
  type Context,
  type Exchange,
} from '@ta/service-kit';
import { sendAnalysisPdf } from './analysis-pdf';
import { Analyses, getOwnAnalysis, presentSummary } from './analysis.model';
import { composeReport } from './compose-report';
import { brief } from './model/briefing';
import { Runner } from './runner';
import { addUpload, checkFile, getOwnUploads } from './uploads';

type Api = typeof analysesApi;

@Controller()
export class AnalysesController implements BeforeApplicationShutdown {
  private readonly runner = new Runner();

  beforeApplicationShutdown(): Promise<void> {
    return this.runner.stop();
  }

  @Handles(analysesApi.uploadFile)
  uploadFile(ctx: Context, { query, body }: Input<Api['uploadFile']>): Promise<AnalysisUpload> {
    return addUpload(ctx, checkFile({ name: query.name, bytes: body }));
  }

  @Handles(analysesApi.previewAnalysis)
  async previewAnalysis(
    ctx: Context,
    { body }: Input<Api['previewAnalysis']>,
  ): Promise<Reply<Api['previewAnalysis']>> {
    const findings = (await getOwnUploads(ctx, body.uploads ?? [])).flatMap((upload) => upload.findings);
    if (findings.length === 0) throw invalidField('uploads', ANALYSIS_MESSAGES.noFile);
    const { instructions, data } = brief(composeReport(findings, body.type), findings, {
      type: body.type,
      prompt: body.prompt || null,
    });
    return { instructions, data };
  }

  @Handles(analysesApi.startAnalysis)
  startAnalysis(ctx: Context, { body }: Input<Api['startAnalysis']>): Promise<Analysis> {
    const { type, prompt, files, uploads = [], useModel } = body;
    return this.runner.start(ctx, {
      type,
      prompt: prompt || null,
      sources: files.map(checkFile),
      uploadIds: uploads,
      useModel,
    });
  }

  @Handles(analysesApi.listAnalyses)
  listAnalyses(ctx: Context, { query }: Input<Api['listAnalyses']>): Promise<Page<AnalysisSummary>> {
    const filter = { ownerId: ctx.user.id, ...searchFilter(query.q) };
    return listPage(
      ctx.db(Analyses),
      { query, filter, sorts: { date: 'createdAt' }, omit: ['result'] },
      (record) => presentSummary(record, ctx.now()),
    );
  }

  @Handles(analysesApi.getAnalysis)
  getAnalysis(ctx: Context, { params }: Input<Api['getAnalysis']>): Promise<Analysis> {
    return getOwnAnalysis(ctx, params.id);
  }

  @Handles(analysesApi.getAnalysisPdf)
  async getAnalysisPdf(
    ctx: Context,
    { params }: Input<Api['getAnalysisPdf']>,
    exchange: Exchange,
  ): Promise<FileBytes> {
    return sendAnalysisPdf(ctx, exchange, await getOwnAnalysis(ctx, params.id));
  }

  @Handles(analysesApi.deleteAnalysis)
  deleteAnalysis(ctx: Context, { params }: Input<Api['deleteAnalysis']>): Promise<Done> {
    return ctx.command(async (tx) => {
      if ((await tx.db(Analyses).delete({ _id: params.id, ownerId: ctx.user.id })) === 0)
        throw notFound('Analiz');
      tx.audit({ action: 'analysis.deleted', recordId: params.id, summary: 'Bir analiz silindi' });
      return { ok: true };
    });
  }
}
