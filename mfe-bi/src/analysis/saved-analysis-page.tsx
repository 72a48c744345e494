import { analysesApi, ANALYSIS_TYPE_NAMES } from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import { Button, ConfirmDialog, Loaded, Page, useCommand, useMe } from '@ta/ui';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { Outcome, PdfButton } from './result/outcome';
import { useAnalysis } from './use-analysis';

export function SavedAnalysisPage(): ReactNode {
  const { id = '' } = useParams();
  const navigate = useNavigate();
  const { timezone } = useMe().company.settings;
  const query = useAnalysis(id);
  const [isAsking, setAsking] = useState(false);
  const remove = useCommand(analysesApi.deleteAnalysis, () => void navigate('/bi', { replace: true }));
  const analysis = query.data;

  return (
    <Page
      title={analysis ? ANALYSIS_TYPE_NAMES[analysis.type] : 'Analiz raporu'}
      description={
        analysis && (
          <span className="wrap-anywhere">{`${analysis.title} · ${formatMoment(analysis.createdAt, timezone)}`}</span>
        )
      }
      back={{ to: '/bi', label: 'İş zekâsı' }}
      actions={
        analysis && (
          <>
            <Button icon={Trash2} onClick={() => setAsking(true)}>
              Sil
            </Button>
            <PdfButton analysis={analysis} />
          </>
        )
      }
    >
      <Loaded query={query}>{(data) => <Outcome analysis={data} />}</Loaded>
      {isAsking && (
        <ConfirmDialog
          title="Analiz silinsin mi?"
          confirmLabel="Analizi sil"
          danger
          busy={remove.isPending}
          onConfirm={() => remove.mutate({ params: { id } })}
          onClose={() => setAsking(false)}
        >
          Rapor kalıcı olarak silinir. Yeniden almak için dosyayı tekrar yüklemeniz gerekir.
        </ConfirmDialog>
      )}
    </Page>
  );
}
