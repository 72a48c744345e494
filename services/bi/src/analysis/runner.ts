import {
  ANALYSIS_MESSAGES,
  MAX_ANALYSIS_FILES,
  Refusal,
  type Analysis,
  type AnalysisResult,
} from '@ta/contracts';
import { searchWords } from '@ta/domain';
import { invalidField, newId, type Context } from '@ta/service-kit';
import { Analyses, presentAnalysis, type AnalysisRecord } from './analysis.model';
import { composeReport } from './compose-report';
import type { Source } from './figures/examine';
import { addCommentary } from './model/add-commentary';
import { brief, type Question } from './model/briefing';
import { askModel, type ModelOutcome } from './model/client';
import { claimModel } from './model/permission';
import { AnalysisSettings } from './settings';
import { countRequest, findingsOf, getOwnUploads } from './uploads';

/** Ample for reading every file, and for waiting behind other companies' files. */
const READING_MS = 5 * 60_000;

export interface AnalysisRequest extends Question {
  sources: Source[];
  uploadIds: string[];
  useModel: boolean;
}

type Uploaded = Awaited<ReturnType<typeof getOwnUploads>>;
type Advance = (changes: Partial<AnalysisRecord>) => Promise<unknown>;

/** Runs analyses after their requests have been answered, and knows which to wait for at a stop. */
export class Runner {
  private readonly stopping = new AbortController();
  private readonly running = new Set<Promise<void>>();

  async start(ctx: Context, request: AnalysisRequest): Promise<Analysis> {
    const { type, prompt, sources, uploadIds } = request;
    const count = sources.length + uploadIds.length;
    if (count === 0) throw invalidField('files', ANALYSIS_MESSAGES.noFile);
    if (count > MAX_ANALYSIS_FILES) throw invalidField('files', ANALYSIS_MESSAGES.tooManyFiles);
    const uploads = await getOwnUploads(ctx, uploadIds);
    await countRequest(ctx);

    const id = newId();
    const title = [...uploads, ...sources].map(({ name }) => name).join(', ');
    const analysis = await ctx.command(async (tx) => {
      const record: AnalysisRecord = {
        _id: id,
        ownerId: ctx.user.id,
        title,
        words: searchWords(title),
        type,
        prompt,
        status: 'running',
        progress: 25,
        error: null,
        result: null,
        createdAt: tx.now,
        deadline: new Date(
          tx.now.getTime() + READING_MS + tx.settings(AnalysisSettings).TA_OPENAI_TIMEOUT_MS,
        ),
      };
      await tx.db(Analyses).insert(record);
      tx.audit({ action: 'analysis.started', recordId: id, summary: `${count} kaynakla analiz başlatıldı` });
      return presentAnalysis(record, tx.now);
    });
    // Another id is the reply to an earlier twin of this request, which is running already.
    if (analysis.id === id) {
      const run = this.run(ctx, id, request, uploads)
        .catch((error: unknown) => ctx.log.error({ err: error }, 'An analysis could not be saved'))
        .finally(() => this.running.delete(run));
      this.running.add(run);
    }
    return analysis;
  }

  /** Gives up on the model, so that each analysis ends with its computed report. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
  }

  private async run(ctx: Context, id: string, request: AnalysisRequest, uploads: Uploaded): Promise<void> {
    const advance: Advance = (changes) =>
      ctx.write((tx) => tx.db(Analyses).update({ _id: id }, { $set: changes }));
    try {
      await advance({
        result: await this.analyse(ctx, request, uploads, advance),
        status: 'completed',
        progress: 100,
      });
    } catch (error) {
      if (!(error instanceof Refusal)) ctx.log.error({ err: error }, 'An analysis failed');
      await advance({
        status: 'failed',
        progress: 0,
        error: error instanceof Refusal ? error.message : ANALYSIS_MESSAGES.failed,
      });
    }
  }

  private async analyse(
    ctx: Context,
    request: AnalysisRequest,
    uploads: Uploaded,
    advance: Advance,
  ): Promise<AnalysisResult> {
    const findings = uploads.flatMap((upload) => upload.findings);
    for (const source of request.sources) {
      if (this.stopping.signal.aborted)
        throw new Refusal(503, 'service/unavailable', ANALYSIS_MESSAGES.failed);
      findings.push(...(await findingsOf(ctx, source)));
    }
    await advance({ progress: 50 });
    const report = composeReport(findings, request.type);
    const claim = request.useModel ? await claimModel(ctx) : 'off';
    if (claim === 'off') return report;

    const briefing = brief(report, findings, request);
    const { TA_OPENAI_MODEL: model, TA_LIMIT_MODEL_ANALYSES: limit } = ctx.settings(AnalysisSettings);
    const outcome: ModelOutcome =
      claim === 'granted'
        ? await askModel(ctx, briefing, this.stopping.signal)
        : { model, error: `Şirketinizin aylık ${limit} yapay zekâ analizi hakkı doldu.` };
    await advance({ progress: 90 });
    return addCommentary(report, request.type, briefing, outcome);
  }
}
