import { Badge, Button, Dialog, Notice, Segmented } from '@ta/ui';
import { Play, RotateCcw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslate } from '../language';
import { SampleTable } from './sample-table';
import { SCENARIOS, type Scenario } from './scenarios';

type ScenarioName = keyof typeof SCENARIOS;

const STEP = 2;
const STEP_MS = 100;

export function BiDemoDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslate();
  const [name, setName] = useState<ScenarioName>('inventory');
  const choices = (Object.keys(SCENARIOS) as ScenarioName[]).map((value) => ({
    value,
    label: t(...SCENARIOS[value].name),
  }));
  return (
    <Dialog
      title={t('İş zekâsı demosu', 'Business intelligence demo')}
      closeLabel={t('Kapat', 'Close')}
      width="lg"
      onClose={onClose}
    >
      <div className="flex flex-col gap-4">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <Segmented label={t('Senaryo', 'Scenario')} choices={choices} value={name} onChange={setName} />
          <Badge tone="warn">{t('Örnek veri', 'Sample data')}</Badge>
        </div>
        <SampleTable scenario={SCENARIOS[name]} />
        <Analysis key={name} scenario={SCENARIOS[name]} />
        <p className="text-xs text-faint">
          {t(
            'Bu bir örnektir: bulgular yukarıdaki tablodan tarayıcınızda hesaplanır, yapay zekâ kullanılmaz.',
            'This is a sample: the insights are computed in your browser from the table above, with no AI.',
          )}
        </p>
      </div>
    </Dialog>
  );
}

function Analysis({ scenario }: { scenario: Scenario }): ReactNode {
  const t = useTranslate();
  const [progress, setProgress] = useState<number | null>(null);
  const isRunning = progress !== null && progress < 100;
  const insights = progress === 100 && scenario.analyse(scenario.rows);

  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(
      () => setProgress((done) => (done === null ? null : Math.min(done + STEP, 100))),
      STEP_MS,
    );
    return () => clearInterval(timer);
  }, [isRunning]);

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Button variant="primary" icon={Play} busy={isRunning} onClick={() => setProgress(0)}>
          {t('Analizi Başlat', 'Start Analysis')}
        </Button>
        <Button icon={RotateCcw} disabled={progress === null} onClick={() => setProgress(null)}>
          {t('Sıfırla', 'Reset')}
        </Button>
        <svg
          role="progressbar"
          aria-label={t('Analiz', 'Analysis')}
          aria-valuenow={progress ?? 0}
          className="h-1.5 w-32 flex-1 rounded-full bg-hover sm:ml-2"
        >
          <rect width={`${progress ?? 0}%`} height="100%" className="fill-accent" />
        </svg>
        <span className="w-10 text-right text-xs text-muted tabular-nums">
          {t(`%${progress ?? 0}`, `${progress ?? 0}%`)}
        </span>
      </div>
      {insights && (
        <div className="flex animate-appear flex-col gap-2">
          <Notice tone="good">{t(...insights.success)}</Notice>
          <Notice tone="warn">{t(...insights.warning)}</Notice>
          <Notice tone="info">{t(...insights.info)}</Notice>
        </div>
      )}
    </>
  );
}
