import {
  ANALYSIS_MESSAGES,
  type Analysis,
  type AnalysisResult,
  type AnalysisSummary,
  type AnalysisType,
} from '@ta/contracts';
import { defineModel, field, notFound, type Context, type RecordOf } from '@ta/service-kit';
import type { Findings } from './figures/findings';

/** A file may hold anything, pay included, so an analysis is its author's alone. */
export const Analyses = defineModel(
  'analyses',
  {
    ownerId: field.text(),
    title: field.text(),
    words: field.list(field.text()),
    type: field.text<AnalysisType>(),
    prompt: field.nullable(field.text()),
    status: field.text<Analysis['status']>(),
    progress: field.integer(),
    error: field.nullable(field.text()),
    result: field.nullable(field.json<AnalysisResult>()),
    createdAt: field.moment(),
    /** One that is still running then was lost with its process. */
    deadline: field.moment(),
  },
  [[{ ownerId: 1, createdAt: 1, _id: 1 }]],
);
export type AnalysisRecord = RecordOf<typeof Analyses>;

/** What was found in a file. The file itself is never stored. */
export const Uploads = defineModel(
  'analysisUploads',
  {
    ownerId: field.text(),
    name: field.text(),
    findings: field.json<Findings[]>(),
    expiresAt: field.moment(),
  },
  [[{ expiresAt: 1 }, { expireAfterSeconds: 0 }]],
);

/** One for each company, under its id: the opt-in, and the requests sent in `month`. */
export const ModelUse = defineModel('modelUse', {
  optedIn: field.flag(),
  month: field.text(),
  used: field.integer(),
});

const isLost = ({ status, deadline }: AnalysisRecord, now: Date): boolean =>
  status === 'running' && deadline < now;

export function presentSummary(record: AnalysisRecord, now: Date): AnalysisSummary {
  const { _id, title, type, status, progress, createdAt } = record;
  const state = isLost(record, now) ? { status: 'failed' as const, progress: 0 } : { status, progress };
  return { id: _id, title, type, ...state, createdAt: createdAt.toISOString() };
}

export function presentAnalysis(record: AnalysisRecord, now: Date): Analysis {
  const error = isLost(record, now) ? ANALYSIS_MESSAGES.failed : record.error;
  return { ...presentSummary(record, now), prompt: record.prompt, error, result: record.result };
}

export async function getOwnAnalysis(ctx: Context, id: string): Promise<Analysis> {
  const record = await ctx.db(Analyses).findOne({ _id: id, ownerId: ctx.user.id });
  if (!record) throw notFound('Analiz');
  return presentAnalysis(record, ctx.now());
}
