import type {
  AnalysisType,
  ChartData,
  Insight,
  Level,
  Metric,
  Recommendation,
  Risk,
  SourceReading,
} from '@ta/contracts';
import { abs, type FigureUnit } from '@ta/domain';
import { decimalOf, shareOf, type Exact, type Figure } from './exact';
import type { Group } from './sheet';

export type Topic = Exclude<AnalysisType, 'auto'>;

/** One subject's part of a report. */
export interface Section {
  /** The types of analysis that show it; all of them when empty. */
  topics: Topic[];
  summary: string[];
  calculations: string[];
  /** What the data would need for a figure that could not be computed. */
  missing: string[];
  metrics: Metric[];
  charts: ChartData[];
  insights: Insight[];
  recommendations: Recommendation[];
  risks: Risk[];
}

/** All that code finds in one table or text, whatever type of analysis is then asked for. */
export interface Findings {
  reading: SourceReading;
  quality: number | null;
  sections: Section[];
  names: string[];
  /** A text's own words, for the model to read. */
  passages: string[];
}

export const RANKED = 8;
const WEIGHTS: Record<Level, number> = { Yüksek: 3, Orta: 2, Düşük: 1 };

export const weightOf = (level: Level): number => WEIGHTS[level];
export const riskScoreOf = ({ probability, impact }: Pick<Risk, 'probability' | 'impact'>): number =>
  WEIGHTS[probability] * WEIGHTS[impact];

interface MetricDetails {
  status?: Metric['status'];
  target?: Exact;
}

/** Collects a section. Its figures share a source and a reliability until `from` names others. */
export class SectionWriter {
  readonly section: Section;
  private source = '';
  private reliability: Level = 'Yüksek';

  constructor(...topics: Topic[]) {
    this.section = {
      topics,
      summary: [],
      calculations: [],
      missing: [],
      metrics: [],
      charts: [],
      insights: [],
      recommendations: [],
      risks: [],
    };
  }

  from(source: string, reliability: Level): this {
    this.source = source;
    this.reliability = reliability;
    return this;
  }

  metric(metric: string, figure: Figure, { status = null, target }: MetricDetails = {}): void {
    this.section.metrics.push({
      metric,
      current: decimalOf(figure),
      unit: figure.unit,
      target: target === undefined ? null : decimalOf({ ...figure, value: target }),
      variance: target ? decimalOf(shareOf(figure.value - target, abs(target))) : null,
      status,
      source: this.source,
      reliability: this.reliability,
    });
  }

  notComputable(metric: string, unit: FigureUnit, reason: string): Section {
    const nothing = { current: null, target: null, variance: null, status: null, reliability: null };
    this.section.metrics.push({ metric, unit, source: reason, ...nothing });
    this.section.missing.push(`${metric} hesaplanamadı: ${reason}`);
    return this.section;
  }

  chart(title: string, kind: ChartData['kind'], unit: FigureUnit, series: Record<string, Group[]>): void {
    const labels = Object.values(series)[0]?.map(([label]) => label) ?? [];
    const datasets = Object.entries(series).map(([label, groups]) => ({
      label,
      data: groups.map(([, value]) => decimalOf({ value, unit })),
    }));
    if (labels.length > 1) this.section.charts.push({ title, kind, unit, labels, datasets });
  }

  summarise(sentence: string): void {
    this.section.summary.push(sentence);
  }

  /** Also an insight, so that it stays when the model writes the summary. */
  caution(sentence: string): void {
    this.summarise(sentence);
    this.insight('warn', sentence);
  }

  calculated(how: string): void {
    this.section.calculations.push(how);
  }

  insight(tone: Insight['tone'], text: string): void {
    this.section.insights.push({ text, tone, by: 'rules' });
  }

  advise(action: string, priority: Level, timeline: Recommendation['timeline'], effort: Level): void {
    this.section.recommendations.push({
      action,
      priority,
      timeline,
      impact: priority,
      effort,
      confidence: this.reliability,
      by: 'rules',
    });
  }

  risk(risk: string, probability: Level, impact: Level, mitigation: string): void {
    this.section.risks.push({
      risk,
      probability,
      impact,
      score: riskScoreOf({ probability, impact }),
      mitigation,
      by: 'rules',
    });
  }
}
