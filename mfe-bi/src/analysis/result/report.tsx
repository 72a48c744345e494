import { chartsOf, modelNotesOf, type AnalysisResult } from '@ta/contracts';
import { Card, Figure, Notice } from '@ta/ui';
import type { ReactNode } from 'react';
import { Reading } from '../reading';
import { ChartCard } from './chart-card';
import { MetricsCard } from './metrics-card';
import { InsightsCard, ModelMark, RecommendationsCard, RisksCard } from './statements';

const PAIR = 'grid grid-cols-1 gap-4 lg:grid-cols-2';
const scoreInWords = (score: number | null): string => (score === null ? '—' : `%${score}`);

function Lines({ lines, isOrdered = false }: { lines: string[]; isOrdered?: boolean }): ReactNode {
  const Tag = isOrdered ? 'ol' : 'ul';
  return (
    <Tag
      className={`flex flex-col gap-2 pl-5 text-table break-words marker:text-faint ${isOrdered ? 'list-decimal' : 'list-disc'}`}
    >
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </Tag>
  );
}

export function Report({
  result,
  prompt,
  actions,
}: {
  result: AnalysisResult;
  prompt: string | null;
  actions?: ReactNode;
}): ReactNode {
  const { model, calibration, data_sufficiency: sufficiency } = result;
  const charts = chartsOf(result);
  const method = [...result.calculations_performed, ...sufficiency.missing];
  return (
    <>
      {modelNotesOf(result, prompt).map((note) => (
        <Notice key={note} tone={model.status === 'failed' ? 'bad' : 'warn'}>
          {note}
        </Notice>
      ))}
      <Card
        title="Yönetici özeti"
        description={
          calibration.summary_by_model
            ? `${model.name ?? ''} yazdı; içindeki sayılar hesaplananlarla karşılaştırıldı`
            : 'Verilerinizden hesaplandı'
        }
        actions={actions}
      >
        <p className="max-w-4xl text-base/7 break-words whitespace-pre-line">{result.executive_summary}</p>
        {prompt && model.status === 'used' && (
          <div className="mt-4 border-t pt-4 text-sm break-words">
            <p className="font-medium">{prompt}</p>
            <p className="mt-1.5 max-w-4xl text-sm/6">
              {result.answer ?? 'Verilerle doğrulanabilen bir yanıt alınamadı.'}{' '}
              {result.answer && <ModelMark by="model" />}
            </p>
          </div>
        )}
      </Card>
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-3">
        <Figure
          label="Veri yeterliliği"
          value={sufficiency.level}
          hint={
            sufficiency.missing.length > 0
              ? `${sufficiency.missing.length} gösterge için veri eksik`
              : 'Bütün göstergeler hesaplandı'
          }
        />
        <Figure
          label="Veri kalitesi"
          value={scoreInWords(result.data_quality_score)}
          hint="Eksiksiz ve okunabilen satırların payı"
        />
        <Figure
          label="Güven puanı"
          value={scoreInWords(result.confidence_score)}
          hint={
            calibration.confidence_calibrated
              ? 'Raporun kapsamını ölçer, verinin doğruluğunu değil'
              : 'Yapay zekâ yanıt veremediği için puanlanmadı'
          }
        />
      </div>
      {charts.length > 0 && (
        <div className={PAIR}>
          {charts.map((chart, index) => (
            <ChartCard key={index} chart={chart} isWide={index === 0 && charts.length % 2 === 1} />
          ))}
        </div>
      )}
      <div className="grid grid-cols-1 gap-4 xl:grid-cols-2">
        <MetricsCard metrics={result.key_metrics} />
        <div className="grid grid-cols-1 gap-4">
          <InsightsCard insights={result.insights} />
          <RecommendationsCard recommendations={result.recommendations} />
          <RisksCard risks={result.risks} />
        </div>
      </div>
      <div className={PAIR}>
        <Card title="Sonraki adımlar">
          <Lines lines={result.next_steps} isOrdered />
        </Card>
        <Card title="Kaynaklar">
          <div className="flex flex-col gap-4">
            {result.sources.map((source, index) => (
              <Reading key={index} source={source} isNamed />
            ))}
          </div>
        </Card>
      </div>
      <Card title="Yapılan hesaplamalar">
        <Lines lines={method} />
      </Card>
    </>
  );
}
