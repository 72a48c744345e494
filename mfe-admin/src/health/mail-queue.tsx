import { MAIL_STATE_NAMES, mailApi, type MailState, type MailSummary } from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import {
  Badge,
  choicesOf,
  FigureRow,
  IconButton,
  List,
  Notice,
  useApiQuery,
  useCommand,
  useToast,
  type Column,
  type Tone,
} from '@ta/ui';
import { Clock, Mail, MailCheck, MailX, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { CountFigure } from '../analytics/count-figure';
import { POLLED } from '../attention/use-attention';

const STATE_TONES: Record<MailState, Tone> = {
  pending: 'info',
  sent: 'good',
  failed: 'bad',
  cancelled: 'neutral',
};

function Retry({ id, state }: MailSummary): ReactNode {
  const toast = useToast();
  const retry = useCommand(mailApi.retryMail, () => toast('E-posta yeniden sıraya alındı', 'good'));
  if (state !== 'failed' && state !== 'pending') return null;
  return (
    <IconButton
      icon={RotateCw}
      label="Yeniden gönder"
      disabled={retry.isPending}
      onClick={() => retry.mutate({ params: { id } })}
    />
  );
}

function Subject({ subject, state, lastError }: MailSummary): ReactNode {
  return (
    <>
      {subject}
      {lastError && state !== 'sent' && (
        <span title={lastError} className="block truncate pb-1 text-xs text-bad">
          Sunucunun yanıtı: {lastError}
        </span>
      )}
    </>
  );
}

const COLUMNS: Column<MailSummary, unknown>[] = [
  { header: 'Konu', grow: true, cell: (mail) => <Subject {...mail} /> },
  {
    header: 'Alıcı',
    from: 'md',
    cell: ({ to }) => <span className="block max-w-64 truncate">{to.join(', ')}</span>,
  },
  {
    header: 'Tarih',
    from: 'lg',
    sort: 'createdAt',
    numeric: true,
    cell: ({ createdAt }) => formatMoment(createdAt),
  },
  { header: 'Deneme', from: 'xl', numeric: true, cell: ({ attempts }) => attempts },
  {
    header: 'Durum',
    cell: ({ state }) => <Badge tone={STATE_TONES[state]}>{MAIL_STATE_NAMES[state]}</Badge>,
  },
  { header: 'İşlem', exported: [], numeric: true, cell: (mail) => <Retry {...mail} /> },
];

export function MailQueue(): ReactNode {
  const queue = useApiQuery(mailApi.getQueue, {}, POLLED);
  return (
    <>
      <h2 className="mt-2 text-base font-semibold">E-posta kuyruğu</h2>
      {queue.data?.folder && (
        <Notice tone="info">
          E-posta sunucusu tanımlı değil; iletiler gönderilmek yerine şu klasöre yazılıyor:{' '}
          <code>{queue.data.folder}</code>
        </Notice>
      )}
      <FigureRow>
        <CountFigure
          label={MAIL_STATE_NAMES.pending}
          icon={Clock}
          query={queue}
          count={({ counts }) => counts.pending}
          hint={({ oldestPendingAt }) =>
            oldestPendingAt ? `En eskisi ${formatMoment(oldestPendingAt)}` : ''
          }
        />
        <CountFigure
          label={MAIL_STATE_NAMES.sent}
          icon={MailCheck}
          query={queue}
          count={({ counts }) => counts.sent}
        />
        <CountFigure
          label={MAIL_STATE_NAMES.failed}
          icon={MailX}
          query={queue}
          count={({ counts }) => counts.failed}
        />
      </FigureRow>
      <List
        route={mailApi.listMails}
        label="E-postalar"
        columns={COLUMNS}
        search="Alıcının tam adresi"
        filters={[
          { name: 'state', label: 'Durum', all: 'Tüm durumlar', choices: choicesOf(MAIL_STATE_NAMES) },
        ]}
        empty={{ icon: Mail, title: 'Henüz e-posta yok' }}
      />
    </>
  );
}
