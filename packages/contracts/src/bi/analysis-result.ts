import { CURRENCY_CODES } from '@ta/domain';
import * as z from 'zod';
import { Decimal } from '../kit/fields';

export const Level = z.enum(['Yüksek', 'Orta', 'Düşük']);
export type Level = z.infer<typeof Level>;

export const Timeline = z.enum(['Hemen', 'Bu hafta', 'Bu ay', 'Bu çeyrek']);

const FigureUnit = z.enum([...CURRENCY_CODES, 'percent', 'days', 'number']);

export const Metric = z.object({
  metric: z.string(),
  /** Null when the data cannot give it; `source` then says what is missing. */
  current: Decimal.nullable(),
  unit: FigureUnit,
  /** Only a target that the data itself states. */
  target: Decimal.nullable(),
  /** From the target, in percent. */
  variance: Decimal.nullable(),
  /** Null where there is nothing to judge it by. */
  status: z.enum(['iyi', 'orta', 'kötü']).nullable(),
  source: z.string(),
  /** By the share of rows that could be used. */
  reliability: Level.nullable(),
});
export type Metric = z.infer<typeof Metric>;

export const ChartData = z.object({
  title: z.string(),
  kind: z.enum(['trend', 'ranking', 'comparison']),
  unit: FigureUnit,
  labels: z.array(z.string()),
  datasets: z.array(z.object({ label: z.string(), data: z.array(Decimal) })),
});
export type ChartData = z.infer<typeof ChartData>;

const Author = z.enum(['rules', 'model']);

export const Insight = z.object({ text: z.string(), tone: z.enum(['good', 'warn', 'info']), by: Author });
export type Insight = z.infer<typeof Insight>;

export const Recommendation = z.object({
  action: z.string(),
  priority: Level,
  timeline: Timeline,
  impact: Level,
  effort: Level,
  confidence: Level,
  by: Author,
});
export type Recommendation = z.infer<typeof Recommendation>;

export const Risk = z.object({
  risk: z.string(),
  probability: Level,
  impact: Level,
  /** Probability times impact, each from 1 to 3. */
  score: z.int(),
  mitigation: z.string(),
  by: Author,
});
export type Risk = z.infer<typeof Risk>;

/** How one table or text was understood. */
export const SourceReading = z.object({
  name: z.string(),
  /** Null for a text with no table. */
  rows: z.int().nullable(),
  columns: z.array(z.object({ header: z.string(), meaning: z.string().nullable() })),
  /** Assumptions made, and cells or rows that were left out. */
  warnings: z.array(z.string()),
});
export type SourceReading = z.infer<typeof SourceReading>;

export const AnalysisResult = z
  .object({
    executive_summary: z.string(),
    /** The model's answer to the prompt. */
    answer: z.string().nullable(),
    data_sufficiency: z.object({
      level: z.enum(['Yeterli', 'Kısmen yeterli', 'Yetersiz']),
      missing: z.array(z.string()),
    }),
    calculations_performed: z.array(z.string()),
    chart_data: ChartData.nullable(),
    more_charts: z.array(ChartData),
    key_metrics: z.array(Metric),
    insights: z.array(Insight),
    recommendations: z.array(Recommendation),
    risks: z.array(Risk),
    next_steps: z.array(z.string()),
    /** From 25 to 95, by how complete the report is. Null when the model was asked and failed. */
    confidence_score: z.int().nullable(),
    /** From 0 to 100. Null when there was no table. */
    data_quality_score: z.int().nullable(),
    calibration: z.object({
      confidence_calibrated: z.boolean(),
      json_repaired: z.boolean(),
      summary_by_model: z.boolean(),
      /** Statements of the model that were removed for a number that the data does not hold. */
      dropped_statements: z.int(),
    }),
    model: z.object({
      status: z.enum(['off', 'used', 'failed']),
      name: z.string().nullable(),
      error: z.string().nullable(),
    }),
    sources: z.array(SourceReading),
  })
  .meta({ id: 'AnalysisResult' });
export type AnalysisResult = z.infer<typeof AnalysisResult>;

export const chartsOf = ({ chart_data, more_charts }: AnalysisResult): ChartData[] =>
  chart_data ? [chart_data, ...more_charts] : [];

/** What became of the model's part, in sentences for the screen and the PDF. */
export function modelNotesOf({ model, calibration }: AnalysisResult, prompt: string | null): string[] {
  const dropped = calibration.dropped_statements;
  return [
    model.status === 'failed' && `Yapay zekâ yorumu alınamadı: ${model.error ?? ''}`,
    model.status === 'off' && prompt !== null && 'Yapay zekâ kullanılmadığı için sorunuz yanıtlanmadı.',
    calibration.json_repaired &&
      'Yapay zekânın yanıtı bozuk ya da yarım geldi; okunabilen bölümü kullanıldı.',
    dropped > 0 &&
      `Yapay zekânın ${dropped} ifadesi, verilerde olmayan bir sayı içerdiği için rapordan çıkarıldı.`,
  ].filter((note) => note !== false);
}
