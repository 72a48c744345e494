import { limitSetting } from '@ta/service-kit';
import * as z from 'zod';

export const AnalysisSettings = z.object({
  TA_OPENAI_API_KEY: z.string().optional(),
  TA_OPENAI_BASE_URL: z.url({ protocol: /^https?$/ }).default('https://api.openai.com/v1'),
  TA_OPENAI_MODEL: z.string().max(200).default('gpt-4o-mini'),
  TA_OPENAI_TIMEOUT_MS: z.coerce.number().int().min(1).max(600_000).default(60_000),
  /** For each company and calendar month. */
  TA_LIMIT_MODEL_ANALYSES: limitSetting(100),
  /** Uploads and analyses together, for each company and hour. */
  TA_LIMIT_ANALYSIS_REQUESTS: limitSetting(200),
});
export type AnalysisSettings = z.infer<typeof AnalysisSettings>;
