import {
  ANALYSIS_EXTENSIONS,
  analysesApi,
  ANALYSIS_MESSAGES,
  ANALYSIS_TYPE_NAMES,
  MAX_PROMPT_LENGTH,
  type AnalysisType,
} from '@ta/contracts';
import { useHost } from '@ta/module-kit';
import {
  Badge,
  Button,
  Card,
  DropZone,
  choicesOf,
  Loaded,
  Notice,
  Page,
  RetryButton,
  SelectBox,
  TextAreaBox,
  useCommand,
  useToast,
  type Tone,
} from '@ta/ui';
import { useQueryClient } from '@tanstack/react-query';
import { LogOut, Play } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { History } from './history';
import { LiveSources } from './live-sources';
import { ModelChoice } from './model-choice';
import { Outcome, PdfButton } from './result/outcome';
import { UploadList } from './upload-list';
import { useAnalysis } from './use-analysis';
import { useConnection, type Connection } from './use-connection';
import { useUploads, type UploadItem } from './use-uploads';

const CONNECTION_STATES: Record<Connection['state'], [string, Tone]> = {
  testing: ['Bağlantı test ediliyor', 'neutral'],
  connected: ['Bağlı', 'good'],
  error: ['Bağlantı hatası', 'bad'],
};
const FILE_STATES = { running: 'analyzing', completed: 'completed', failed: 'ready' } as const;
const LABEL = 'mb-1.5 block text-table font-medium text-muted';

export function AnalysisPage(): ReactNode {
  const host = useHost();
  const toast = useToast();
  const queryClient = useQueryClient();
  const id = useId();
  const uploads = useUploads();
  const [type, setType] = useState<AnalysisType>('auto');
  const [prompt, setPrompt] = useState('');
  const [wantsModel, setWantsModel] = useState(true);
  const connection = useConnection(wantsModel);
  const start = useCommand(analysesApi.startAnalysis);
  const analysis = useAnalysis(start.data?.id);
  const status = start.isPending ? 'running' : (analysis.data ?? start.data)?.status;
  const outcome = useRef<HTMLDivElement>(null);
  const question = { type, prompt, uploads: uploads.read.map((upload) => upload.id).join(',') };

  useEffect(() => {
    if (status === 'failed') toast('Analiz hatası oluştu', 'bad');
    if (status !== 'failed' && status !== 'completed') return;
    outcome.current?.scrollIntoView({ block: 'start' });
    void queryClient.invalidateQueries({ queryKey: ['bi'] });
  }, [status, toast, queryClient]);

  function run(): void {
    if (connection.state !== 'connected') toast('Analiz için API bağlantısı gereklidir.', 'warn');
    else if (uploads.read.length === 0) toast(ANALYSIS_MESSAGES.noFile, 'warn');
    else start.mutate({ body: { ...question, useModel: connection.usesModel ? 'true' : 'false' } });
  }

  const withRunState = (item: UploadItem): UploadItem =>
    status && item.content && start.variables?.body.uploads?.includes(item.content.id)
      ? { ...item, status: FILE_STATES[status] }
      : item;

  const [connectionName, connectionTone] = CONNECTION_STATES[connection.state];
  return (
    <Page
      title="İş zekâsı"
      badge={<Badge tone={connectionTone}>{connectionName}</Badge>}
      description="Dosyanızı yükleyin; her rakam, satırların tamamından hesaplansın."
      actions={
        <Button variant="ghost" icon={LogOut} onClick={() => void host.signOut()}>
          Çıkış yap
        </Button>
      }
    >
      {connection.state === 'error' && (
        <Notice tone="bad" className="items-center" action={<RetryButton onRetry={connection.retry} />}>
          <p className="font-medium">{connection.suggestion}</p>
          {connection.usesModel && <p>Yapay zekâ yorumunu kapatırsanız rapor onsuz hazırlanır.</p>}
        </Notice>
      )}
      <Card flush>
        <div className="grid grid-cols-1 gap-5 p-4 lg:grid-cols-[3fr_2fr]">
          <div className="flex min-w-0 flex-col gap-3">
            <DropZone
              accept={ANALYSIS_EXTENSIONS.join(',')}
              hint="CSV, XLSX, JSON, TXT ya da PDF · her biri en fazla 10 MB"
              onFiles={uploads.add}
            />
            <LiveSources onPick={uploads.addLive} />
            <UploadList items={uploads.items.map(withRunState)} onRemove={uploads.remove} />
          </div>
          <div className="flex min-w-0 flex-col gap-3.5">
            <div>
              <label htmlFor={`${id}-type`} className={LABEL}>
                Analiz türü
              </label>
              <SelectBox
                id={`${id}-type`}
                choices={choicesOf(ANALYSIS_TYPE_NAMES)}
                value={type}
                onChange={({ target }) => setType(target.value as AnalysisType)}
              />
            </div>
            <div>
              <label htmlFor={`${id}-prompt`} className={LABEL}>
                Özel soru (isteğe bağlı; yapay zekâ yanıtlar)
              </label>
              <TextAreaBox
                id={`${id}-prompt`}
                maxLength={MAX_PROMPT_LENGTH}
                placeholder="Örneğin: Hangi müşterilere odaklanmalıyım?"
                value={prompt}
                onChange={({ target }) => setPrompt(target.value)}
              />
            </div>
            {connection.settings && (
              <ModelChoice
                settings={connection.settings}
                question={question}
                isOn={connection.usesModel}
                onChange={setWantsModel}
              />
            )}
            <Button
              variant="primary"
              size="lg"
              icon={Play}
              busy={status === 'running'}
              disabled={uploads.items.some((item) => item.status === 'uploading')}
              onClick={run}
            >
              Analizi başlat
            </Button>
          </div>
        </div>
      </Card>
      <div ref={outcome} className="flex scroll-mt-20 flex-col gap-4 empty:hidden">
        {start.data && (
          <Loaded query={analysis}>
            {(data) => <Outcome analysis={data} actions={<PdfButton analysis={data} size="sm" />} />}
          </Loaded>
        )}
      </div>
      <History />
    </Page>
  );
}
