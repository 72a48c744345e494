import { inboxApi, type InboxRow, type InboxStage } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { List, Page, Tabs, useCan, type ListColumn } from '@ta/ui';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOf } from '../kinds';
import { UploadCard } from './upload-card';
import { EntryStatus, INBOX_TITLE, pathOfEntry, StatedAmount } from './words';

const remarkOf = ({ holds, setAsideReason }: InboxRow): string => holds[0]?.reason ?? setAsideReason ?? '';

const COLUMNS: ListColumn<typeof inboxApi.listInbox>[] = [
  { header: 'Tarih', sort: 'date', from: 'sm', cell: ({ date }) => formatDate(date) },
  { header: 'Fatura no', from: 'lg', cell: ({ number }) => number },
  {
    header: 'Cari',
    grow: true,
    link: true,
    exported: [
      { header: 'Cari', cell: ({ counterpart }) => counterpart.name },
      { header: 'ETTN', cell: ({ ettn }) => ettn },
      { header: 'Açıklama', cell: remarkOf },
    ],
    cell: (row) => (
      <span className="block py-1.5">
        <span className="block truncate">{row.counterpart.name}</span>
        <span className="block truncate text-xs font-normal text-muted">{remarkOf(row)}</span>
        <span className="mt-0.5 block sm:hidden">
          <EntryStatus entry={row} />
        </span>
      </span>
    ),
  },
  { header: 'Tür', from: 'xl', cell: nameOf },
  { header: 'Durum', from: 'sm', cell: (row) => <EntryStatus entry={row} /> },
  {
    header: 'Toplam',
    numeric: true,
    cell: ({ totals, currency }) => <StatedAmount value={totals.payable} currency={currency} />,
  },
];

const STAGES: { stage: InboxStage; title: string; empty: string; description: string }[] = [
  {
    stage: 'waiting',
    title: 'Bekleyenler',
    empty: 'Bekleyen e-fatura yok',
    description:
      'Entegratörünüzden ya da GİB portalından indirdiğiniz XML dosyalarını yükleyin. Başka programda kestiğiniz faturalar da numaralarıyla aktarılır.',
  },
  {
    stage: 'imported',
    title: 'Aktarılanlar',
    empty: 'Aktarılan e-fatura yok',
    description: 'Taslağı oluşturulan faturalar, özgün dosyalarıyla birlikte burada durur.',
  },
  {
    stage: 'setAside',
    title: 'Kenara alınanlar',
    empty: 'Kenara alınan e-fatura yok',
    description: 'İşlemeyeceğiniz faturalar silinmez; nedeniyle birlikte burada durur.',
  },
];

export default function InboxPage(): ReactNode {
  return (
    <Page
      title={INBOX_TITLE}
      description="XML faturaları yeniden yazmadan taslağa çevirin"
      back={{ to: '/modules/purchases', label: 'Alışlar' }}
    >
      {useCan()(inboxApi.uploadToInbox) && <UploadCard />}
      <Tabs
        label="Aşama"
        tabs={STAGES.map(({ stage, title, empty, description }) => ({
          id: stage,
          title,
          content: (
            <List
              route={inboxApi.listInbox}
              label={INBOX_TITLE}
              fixed={{ query: { stage } }}
              search="Unvan, fatura no ya da ETTN"
              columns={COLUMNS}
              rowHref={pathOfEntry}
              empty={{ icon: Inbox, title: empty, description }}
            />
          ),
        }))}
      />
    </Page>
  );
}
