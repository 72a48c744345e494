import { analysesApi, ANALYSIS_TYPE_NAMES, fileNameOf, type Analysis } from '@ta/contracts';
import { Button, Card, Notice, useDownload, ProgressBar } from '@ta/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Report } from './report';

const stageOf = (progress: number): string =>
  progress < 50 ? 'Dosyalar hazırlanıyor' : progress < 90 ? 'Analiz ediliyor' : 'Sonuçlar işleniyor';

export function PdfButton({ analysis, size }: { analysis: Analysis; size?: 'sm' }): ReactNode {
  const download = useDownload(analysesApi.getAnalysisPdf);
  const name = fileNameOf({ title: ANALYSIS_TYPE_NAMES[analysis.type], reference: analysis.title });
  return (
    analysis.result && (
      <Button
        size={size}
        icon={Download}
        busy={download.isPending}
        onClick={() => download.mutate({ args: { params: { id: analysis.id } }, name })}
      >
        PDF indir
      </Button>
    )
  );
}

/** An analysis's progress, its failure or its report. */
export function Outcome({ analysis, actions }: { analysis: Analysis; actions?: ReactNode }): ReactNode {
  const { result, prompt, error, progress } = analysis;
  if (result) return <Report result={result} prompt={prompt} actions={actions} />;
  if (error) return <Notice tone="bad">{error}</Notice>;
  return (
    <Card>
      <p role="status" className="mb-2 flex justify-between text-sm font-medium">
        <span>{stageOf(progress)}…</span>
        <span className="tabular-nums">%{progress}</span>
      </p>
      <ProgressBar label="Analizin ilerlemesi" value={progress} />
    </Card>
  );
}
