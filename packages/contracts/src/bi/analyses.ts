import * as z from 'zod';
import { allOf } from '../kit/access';
import { ById, Done, Id, text, Timestamp } from '../kit/fields';
import { FileBytes, MAX_UPLOAD_BYTES, UploadedFile, UploadQuery } from '../kit/files';
import { listQuery, pageOf, QueryFlag } from '../kit/lists';
import { defineApi } from '../kit/routes';
import { AnalysisResult, SourceReading } from './analysis-result';

export const AnalysisType = z.enum(['auto', 'stok', 'satis', 'risk', 'performans']);
export type AnalysisType = z.infer<typeof AnalysisType>;

export const ANALYSIS_TYPE_NAMES: Record<AnalysisType, string> = {
  auto: 'Otomatik analiz',
  stok: 'Stok analizi',
  satis: 'Satış analizi',
  risk: 'Risk analizi',
  performans: 'Performans analizi',
};

export const ANALYSIS_EXTENSIONS = ['.pdf', '.txt', '.csv', '.json', '.xlsx'];
export const MAX_ANALYSIS_FILES = 5;
export const MAX_PROMPT_LENGTH = 1000;

export const ANALYSIS_MESSAGES = {
  noFile: 'Analiz için en az 1 dosya yüklemelisiniz.',
  tooManyFiles: `Bir analizde en fazla ${MAX_ANALYSIS_FILES} dosya kullanılabilir.`,
  emptyPrompt: 'Prompt boş olamaz',
  noKey: 'OpenAI API anahtarı bulunamadı. Raporlar, yapay zekâ yorumu olmadan hazırlanır.',
  failed: 'Analiz sırasında bir hata oluştu',
};

/** Why a file cannot be analysed, as far as its name and size tell. */
export function uploadFaultOf(name: string, size: number): string | null {
  if (size > MAX_UPLOAD_BYTES) return `${name} dosyası çok büyük. Maksimum 10MB olmalı.`;
  if (ANALYSIS_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension))) return null;
  return `${name} desteklenmeyen format. Desteklenen: PDF, TXT, CSV, JSON, XLSX`;
}

const Question = z.object({
  type: AnalysisType.default('auto'),
  /** An untouched box is no prompt; one of only spaces is a mistake. */
  prompt: z
    .string()
    .refine((typed) => typed === '' || typed.trim() !== '', ANALYSIS_MESSAGES.emptyPrompt)
    .pipe(text(MAX_PROMPT_LENGTH))
    .optional(),
  /** The ids of earlier uploads, with commas between. */
  uploads: z
    .string()
    .transform((ids) => [...new Set(ids.split(',').filter(Boolean))])
    .pipe(z.array(Id).max(MAX_ANALYSIS_FILES, ANALYSIS_MESSAGES.tooManyFiles))
    .optional(),
});

export const AnalysisSummary = z.object({
  id: z.string(),
  title: z.string(),
  type: AnalysisType,
  status: z.enum(['running', 'completed', 'failed']),
  /** 25 reading, 50 analysing, 90 checking, 100 done; 0 after a failure. */
  progress: z.int(),
  createdAt: Timestamp,
});
export type AnalysisSummary = z.infer<typeof AnalysisSummary>;

export const Analysis = AnalysisSummary.extend({
  prompt: z.string().nullable(),
  error: z.string().nullable(),
  result: AnalysisResult.nullable(),
}).meta({ id: 'Analysis' });
export type Analysis = z.infer<typeof Analysis>;

export const AnalysisUpload = z.object({ id: z.string(), name: z.string(), sources: z.array(SourceReading) });
export type AnalysisUpload = z.infer<typeof AnalysisUpload>;

export const ModelState = z.object({
  /** Null when the server has no key. */
  model: z.object({ name: z.string(), host: z.string() }).nullable(),
  optedIn: z.boolean(),
  /** Of this calendar month. */
  quota: z.object({ used: z.int(), limit: z.int() }),
});
export type ModelState = z.infer<typeof ModelState>;

export const ConnectionTest = z.object({
  state: z.enum(['connected', 'error']),
  suggestion: z.string().nullable(),
});
export type ConnectionTest = z.infer<typeof ConnectionTest>;

export const analysesApi = defineApi('bi', {
  uploadFile: {
    method: 'POST',
    path: '/uploads',
    summary: 'Read a file ahead of an analysis. Its figures are kept for a day, and the file is not',
    access: 'signed-in',
    query: UploadQuery,
    body: FileBytes,
    reply: AnalysisUpload,
    status: 201,
  },
  previewAnalysis: {
    method: 'POST',
    path: '/analysis-previews',
    summary: 'The exact messages that an analysis of these uploads would send to the model',
    access: 'signed-in',
    body: Question,
    reply: z.object({ instructions: z.string(), data: z.string() }),
  },
  startAnalysis: {
    method: 'POST',
    path: '/analyses',
    summary: 'Start an analysis of files or earlier uploads',
    access: 'signed-in',
    multipart: true,
    body: Question.extend({
      files: z.array(UploadedFile).default([]),
      /** "false" leaves the model out although the company has opted in. */
      useModel: QueryFlag.default(true),
    }),
    reply: Analysis,
    status: 201,
  },
  listAnalyses: {
    method: 'GET',
    path: '/analyses',
    summary: "The caller's own analyses",
    access: 'signed-in',
    query: listQuery(['date'], '-date'),
    reply: pageOf(AnalysisSummary),
  },
  getAnalysis: {
    method: 'GET',
    path: '/analyses/:id',
    summary: "An analysis's progress and result",
    access: 'signed-in',
    params: ById,
    reply: Analysis,
  },
  getAnalysisPdf: {
    method: 'GET',
    path: '/analyses/:id/pdf',
    summary: 'A completed analysis as a PDF',
    access: 'signed-in',
    params: ById,
    reply: FileBytes,
  },
  deleteAnalysis: {
    method: 'DELETE',
    path: '/analyses/:id',
    summary: 'Delete an analysis',
    access: 'signed-in',
    afterTrial: true,
    params: ById,
    reply: Done,
  },
  getModelState: {
    method: 'GET',
    path: '/model',
    summary: "Whether a model is set up, the company's opt-in and its quota",
    access: 'signed-in',
    reply: ModelState,
  },
  setModelOptIn: {
    method: 'PUT',
    path: '/model/opt-in',
    summary: "Allow or forbid sending the company's figures to the model",
    access: allOf('company:manage'),
    afterTrial: true,
    body: z.strictObject({ optedIn: z.boolean() }),
    reply: ModelState,
  },
  testConnection: {
    method: 'POST',
    path: '/model/tests',
    summary: 'Test the connection to the model with a request that holds no data',
    access: 'signed-in',
    afterTrial: true,
    reply: ConnectionTest,
  },
});
