import { E_PROFILE_NAMES, eDocumentsApi, SENDING_STATUS_NAMES } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import {
  Amount,
  Blank,
  Button,
  choicesOf,
  List,
  Notice,
  Page,
  useApiQuery,
  useCan,
  type ListColumn,
  type ListFilter,
} from '@ta/ui';
import { Download, FileCheck, Settings } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { pathOfDocument } from '../kinds';
import { NewDocumentLink } from '../lists/new-document-link';
import { ArchiveDialog } from './archive-dialog';
import { ResponseButtons } from './response-buttons';
import { SendingBadge } from './sending-badge';
import { SettingsDialog } from './settings-dialog';

const COLUMNS: ListColumn<typeof eDocumentsApi.listEDocuments>[] = [
  { header: 'Numara', from: 'sm', cell: ({ number }) => number },
  { header: 'Tarih', sort: 'date', from: 'md', cell: ({ date }) => formatDate(date) },
  { header: 'Alıcı', grow: true, link: true, cell: ({ partyName }) => partyName },
  { header: 'Tür', from: 'xl', cell: ({ profile }) => E_PROFILE_NAMES[profile] },
  { header: 'Gönderim', cell: (row) => <SendingBadge eDocument={row} /> },
  {
    header: 'Tutar',
    numeric: true,
    from: 'lg',
    cell: ({ type, payable, currency }) =>
      type === 'delivery' ? <Blank /> : <Amount currency={currency} value={payable} />,
  },
];

const FILTERS: ListFilter[] = [
  {
    name: 'status',
    label: 'Gönderim',
    all: 'Tüm durumlar',
    asSelect: true,
    choices: choicesOf({ ...SENDING_STATUS_NAMES, ready: 'Gönderilmedi' }),
  },
  { name: 'profile', label: 'Tür', all: 'Tüm türler', asSelect: true, choices: choicesOf(E_PROFILE_NAMES) },
];

export default function EDocumentsPage(): ReactNode {
  const can = useCan();
  const [dialog, setDialog] = useState<'archive' | 'settings' | null>(null);
  const { data: settings } = useApiQuery(eDocumentsApi.getEDocumentSettings, {});
  const close = (): void => setDialog(null);

  return (
    <Page
      title="Giden e-belgeler"
      description="XML burada hazırlanır; mühürleyip GİB'e gönderen entegratörünüzdür."
      back={{ to: '/modules/sales', label: 'Satışlar' }}
      actions={
        <>
          {settings && can(eDocumentsApi.changeEDocumentSettings) && (
            <Button icon={Settings} onClick={() => setDialog('settings')}>
              Ayarlar
            </Button>
          )}
          {can(eDocumentsApi.readApplicationResponse) && (
            <ResponseButtons hasIntegrator={Boolean(settings?.integrator)} />
          )}
          <Button variant="primary" icon={Download} onClick={() => setDialog('archive')}>
            ZIP indir
          </Button>
        </>
      }
    >
      {settings?.invoices === false && (
        <Notice tone="info">
          e-Belgeler kapalı: bilgisi eksik fatura da kesilebilir, ama XML'i eksik tamamlanınca oluşur.
          Ayarlardan açılırsa eksikler fatura kesilmeden gösterilir.
        </Notice>
      )}
      <List
        route={eDocumentsApi.listEDocuments}
        label="Giden e-belgeler"
        search="Belge no ya da alıcı"
        columns={COLUMNS}
        filters={FILTERS}
        dates
        rowHref={pathOfDocument}
        empty={{
          icon: FileCheck,
          title: 'Henüz giden e-belge yok',
          description: "Kestiğiniz her satış faturasının ve alış iadesinin XML'i burada hazır olur.",
          action: <NewDocumentLink kind={{ type: 'invoice', direction: 'sale' }} />,
        }}
      />
      {dialog === 'archive' && <ArchiveDialog onClose={close} />}
      {dialog === 'settings' && settings && <SettingsDialog settings={settings} onClose={close} />}
    </Page>
  );
}
