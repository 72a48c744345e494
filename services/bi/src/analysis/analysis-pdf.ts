import {
  ANALYSIS_TYPE_NAMES,
  chartsOf,
  fileNameOf,
  letterheadApi,
  modelNotesOf,
  type Analysis,
  type AnalysisResult,
  type ChartData,
  type FileBytes,
  type Metric,
} from '@ta/contracts';
import { formatFigure, formatMoment, formatNumber } from '@ta/domain';
import {
  conflict,
  oneLine,
  renderBrief,
  sendFile,
  stampOf,
  type BriefSection,
  type Context,
  type Exchange,
} from '@ta/service-kit';

const byline = (by: 'rules' | 'model'): string => (by === 'model' ? ' (Yapay zekâ yorumu)' : '');

function metricRow({
  metric,
  current,
  unit,
  target,
  variance,
  status,
  source,
  reliability,
}: Metric): string[] {
  const against =
    target && variance
      ? ` (hedef ${formatFigure(target, unit)}, sapma ${formatFigure(variance, 'percent')})`
      : '';
  return [
    metric + against,
    current === null ? 'Hesaplanamadı' : formatFigure(current, unit),
    status ?? '',
    reliability ?? '',
    source,
  ];
}

function chartSection({ title, unit, labels, datasets }: ChartData): BriefSection {
  const bars = labels.flatMap((label, index) =>
    datasets.map(({ label: series, data }) => ({
      label: datasets.length > 1 ? `${label} · ${series}` : label,
      size: Number(data[index]),
      text: formatFigure(data[index] ?? '0', unit),
    })),
  );
  return { heading: title, bars };
}

function sectionsOf(result: AnalysisResult, prompt: string | null): BriefSection[] {
  const scores = [
    `Veri yeterliliği: ${result.data_sufficiency.level}`,
    result.data_quality_score !== null && `Veri kalitesi: %${result.data_quality_score}`,
    result.confidence_score !== null && `Güven puanı: %${result.confidence_score}`,
  ];
  return [
    {
      heading: `Yönetici özeti${byline(result.calibration.summary_by_model ? 'model' : 'rules')}`,
      paragraphs: [
        ...result.executive_summary.split('\n'),
        scores.filter(Boolean).join(' · '),
        ...modelNotesOf(result, prompt),
      ],
    },
    {
      heading: `Sorunuz${byline('model')}`,
      paragraphs: prompt && result.answer ? [oneLine(prompt), result.answer] : [],
    },
    {
      heading: 'Temel göstergeler',
      table: {
        columns: [
          { header: 'Gösterge' },
          { header: 'Değer', numeric: true },
          { header: 'Durum' },
          { header: 'Güvenilirlik' },
          { header: 'Kaynak', grows: true },
        ],
        rows: result.key_metrics.map(metricRow),
      },
    },
    ...chartsOf(result).map(chartSection),
    { heading: 'Bulgular', paragraphs: result.insights.map(({ text, by }) => text + byline(by)) },
    {
      heading: 'Öneriler',
      table: {
        columns: [
          { header: 'Öneri', grows: true },
          ...['Öncelik', 'Zaman', 'Etki', 'Çaba', 'Güven'].map((header) => ({ header })),
        ],
        rows: result.recommendations.map((each) => [
          each.action + byline(each.by),
          each.priority,
          each.timeline,
          each.impact,
          each.effort,
          each.confidence,
        ]),
      },
    },
    {
      heading: 'Riskler',
      table: {
        columns: [
          { header: 'Risk ve önlem', grows: true },
          { header: 'Olasılık' },
          { header: 'Etki' },
          { header: 'Puan', numeric: true },
        ],
        rows: result.risks.map((each) => [
          `${each.risk} Önlem: ${each.mitigation}${byline(each.by)}`,
          each.probability,
          each.impact,
          `${each.score} / 9`,
        ]),
      },
    },
    { heading: 'Sonraki adımlar', paragraphs: result.next_steps },
    {
      heading: 'Yapılan hesaplamalar',
      paragraphs: [...result.calculations_performed, ...result.data_sufficiency.missing],
    },
    {
      heading: 'Kaynaklar',
      paragraphs: result.sources.flatMap(({ name, rows, warnings }) => [
        rows === null ? name : `${name}: ${formatNumber(String(rows))} satır`,
        ...warnings,
      ]),
    },
  ];
}

export async function sendAnalysisPdf(
  ctx: Context,
  exchange: Exchange,
  analysis: Analysis,
): Promise<FileBytes> {
  const { result, prompt, type, createdAt } = analysis;
  if (!result)
    throw conflict('analysis/not-completed', 'Yalnızca tamamlanan bir analiz PDF olarak alınabilir');
  const { company } = await ctx.call(letterheadApi.getLetterhead, {});
  const [title, subtitle] = [ANALYSIS_TYPE_NAMES[type], formatMoment(createdAt, company.settings.timezone)];
  const head = { title, subtitle, companyName: oneLine(company.name), stamp: stampOf(company) };
  const pdf = await renderBrief(head, sectionsOf(result, prompt));
  return sendFile(exchange, fileNameOf({ title, reference: subtitle }), pdf, 'application/pdf');
}
