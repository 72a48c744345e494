import {
  DEMO_STATUS_NAMES,
  demoRequestsApi,
  SECTOR_NAMES,
  type DemoRequest,
  type DemoStatus,
} from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import { Badge, choicesOf, List, Page, type Column, type Tone } from '@ta/ui';
import { Inbox } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DemoRequestDialog } from './demo-request-dialog';

const STATUS_TONES: Record<DemoStatus, Tone> = {
  pending: 'warn',
  contacted: 'info',
  completed: 'good',
  declined: 'neutral',
};

const DETAILS: Column<DemoRequest, unknown>[] = [
  {
    header: 'Yetkili',
    from: 'md',
    cell: ({ name }) => <span className="block max-w-48 truncate">{name}</span>,
  },
  { header: 'Telefon', from: 'xl', cell: ({ phone }) => <span className="tabular-nums">{phone}</span> },
  { header: 'Sektör', from: 'lg', cell: ({ sector }) => SECTOR_NAMES[sector] },
  { header: 'Çalışan', from: 'xl', numeric: true, cell: ({ employeeCount }) => employeeCount },
  {
    header: 'Tarih',
    from: 'sm',
    sort: 'createdAt',
    numeric: true,
    cell: ({ createdAt }) => formatMoment(createdAt),
  },
  {
    header: 'Durum',
    cell: ({ status }) => <Badge tone={STATUS_TONES[status]}>{DEMO_STATUS_NAMES[status]}</Badge>,
  },
];

export function DemoRequestsPage(): ReactNode {
  const [opened, setOpened] = useState<DemoRequest | null>(null);
  const opener = (request: DemoRequest): ReactNode => (
    <button
      type="button"
      onClick={() => setOpened(request)}
      className="block h-8 w-full truncate rounded-sm text-left font-medium text-accent -outline-offset-2 hover:underline"
    >
      {request.company}
    </button>
  );
  return (
    <Page title="Demo talepleri" description="Tanıtım sayfasındaki formdan gelen talepler">
      <List
        route={demoRequestsApi.listDemoRequests}
        label="Demo talepleri"
        columns={[{ header: 'Şirket', grow: true, cell: opener }, ...DETAILS]}
        search="Şirket, ad ya da e-posta"
        filters={[
          { name: 'status', label: 'Durum', all: 'Tüm durumlar', choices: choicesOf(DEMO_STATUS_NAMES) },
        ]}
        empty={{
          icon: Inbox,
          title: 'Henüz demo talebi yok',
          description:
            'Bir ziyaretçi formu doldurduğunda talebi burada görünür ve satış adresine e-posta gider.',
        }}
      />
      {opened && <DemoRequestDialog request={opened} onClose={() => setOpened(null)} />}
    </Page>
  );
}
