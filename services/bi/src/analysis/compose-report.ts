import { ANALYSIS_TYPE_NAMES, type AnalysisResult, type AnalysisType } from '@ta/contracts';
import { conflict } from '@ta/service-kit';
import { weightOf, type Findings, type Section, type Topic } from './figures/findings';

const MAX_SOURCES = 20;
const TYPE_BONUS: Record<AnalysisType, number> = { auto: 0, stok: 5, satis: 10, risk: -5, performans: 0 };

const NEEDS: Record<Topic, string> = {
  stok: '"Stok" ya da "Mevcut" gibi bir sütun',
  satis: '"Tutar" sütunu ya da "Miktar" ile "Birim fiyat"',
  risk: 'tutar, stok ya da bakiye sütunu',
  performans: 'tutar ya da "Hedef" ile "Gerçekleşen" sütunları',
};

/** How complete a report is, from 25 to 95. It says nothing of whether the data is right. */
export function calibrateConfidence(report: AnalysisResult, type: AnalysisType): number {
  const points = [
    report.key_metrics.some(({ current }) => current !== null) && 10,
    report.insights.length >= 3 && 10,
    report.recommendations.length > 0 && 15,
    report.executive_summary.length > 50 && 5,
    report.risks.length > 0 && 5,
    report.next_steps.length > 0 && 5,
  ];
  return Math.min(
    95,
    Math.max(
      25,
      points.reduce<number>((total, each) => total + (each || 0), 50 + TYPE_BONUS[type]),
    ),
  );
}

/** The sections of the asked type; or, when the data has none, all that it does have, with the reason. */
function sectionsFor({ sections }: Findings, type: AnalysisType): { sections: Section[]; lack?: string } {
  if (type === 'auto') return { sections };
  const asked = sections.filter(({ topics }) => topics.length === 0 || topics.includes(type));
  if (asked.some(({ topics, summary }) => topics.length > 0 && summary.length > 0))
    return { sections: asked };
  return {
    sections,
    lack: `${ANALYSIS_TYPE_NAMES[type]} için ${NEEDS[type]} gerekir; veride bulunanlar gösterildi.`,
  };
}

/** With several sources, each statement says which one it is about. */
function partOf(findings: Findings, type: AnalysisType, isNamed: boolean): Omit<Section, 'topics'> {
  const { sections, lack } = sectionsFor(findings, type);
  const about = (text: string): string => (isNamed ? `${findings.reading.name}: ${text}` : text);
  const all = <T>(pick: (section: Section) => T[]): T[] => sections.flatMap(pick);
  const lacks = lack ? [lack] : [];
  return {
    summary: [about([...lacks, ...all(({ summary }) => summary)].join(' '))],
    calculations: all(({ calculations }) => calculations),
    missing: [...lacks, ...all(({ missing }) => missing)].map(about),
    metrics: all(({ metrics }) => metrics).map((each) =>
      each.current === null ? { ...each, source: about(each.source) } : each,
    ),
    charts: all(({ charts }) => charts).map((each) => ({ ...each, title: about(each.title) })),
    insights: all(({ insights }) => insights).map((each) => ({ ...each, text: about(each.text) })),
    recommendations: all(({ recommendations }) => recommendations).map((each) => ({
      ...each,
      action: about(each.action),
    })),
    risks: all(({ risks }) => risks).map((each) => ({ ...each, risk: about(each.risk) })),
  };
}

function qualityOf(findings: readonly Findings[]): number | null {
  const weigh = (pick: (each: Findings) => number): number =>
    findings.reduce((total, each) => total + (each.reading.rows ?? 0) * pick(each), 0);
  const rows = weigh(() => 1);
  return rows === 0 ? null : Math.floor(weigh(({ quality }) => quality ?? 0) / rows);
}

/** The report that code alone gives. */
export function composeReport(findings: readonly Findings[], type: AnalysisType): AnalysisResult {
  if (findings.length > MAX_SOURCES)
    throw conflict('analysis/too-many-tables', `Bir analizde en fazla ${MAX_SOURCES} tablo olabilir.`);
  const parts = findings.map((each) => partOf(each, type, findings.length > 1));
  const metrics = parts.flatMap((part) => part.metrics);
  const missing = parts.flatMap((part) => part.missing);
  const [mainChart = null, ...moreCharts] = parts.flatMap((part) => part.charts);
  const recommendations = parts
    .flatMap((part) => part.recommendations)
    .sort((a, b) => weightOf(b.priority) - weightOf(a.priority));
  const hasFigures = metrics.some(({ current }) => current !== null);

  const report: AnalysisResult = {
    executive_summary: parts.flatMap((part) => part.summary).join('\n'),
    answer: null,
    data_sufficiency: {
      level: !hasFigures ? 'Yetersiz' : missing.length > 0 ? 'Kısmen yeterli' : 'Yeterli',
      missing,
    },
    calculations_performed: [...new Set(parts.flatMap((part) => part.calculations))],
    chart_data: mainChart,
    more_charts: moreCharts,
    key_metrics: metrics,
    insights: parts.flatMap((part) => part.insights),
    recommendations,
    risks: parts.flatMap((part) => part.risks).sort((a, b) => b.score - a.score),
    next_steps: [
      ...(findings.some(({ reading }) => reading.warnings.length > 0)
        ? ['Dosyanın okunmasıyla ilgili uyarıları kontrol edin.']
        : []),
      ...(recommendations.length > 0
        ? ['Önerileri öncelik sırasıyla ele alın; her birine bir sorumlu belirleyin.']
        : []),
      ...(missing.length > 0
        ? ['Hesaplanamayan göstergeler için eksik veriyi ekleyip analizi yineleyin.']
        : []),
      'Gelecek dönemin verisiyle aynı analizi yapıp sonuçları karşılaştırın.',
    ],
    confidence_score: null,
    data_quality_score: qualityOf(findings),
    calibration: {
      confidence_calibrated: true,
      json_repaired: false,
      summary_by_model: false,
      dropped_statements: 0,
    },
    model: { status: 'off', name: null, error: null },
    sources: findings.map(({ reading }) => reading),
  };
  return { ...report, confidence_score: calibrateConfidence(report, type) };
}
