import { FREQUENCY_NAMES, recurringApi, type Recurrence } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import {
  Amount,
  Badge,
  Button,
  ButtonLink,
  ConfirmDialog,
  List,
  Page,
  useCan,
  useCommand,
  type ListColumn,
} from '@ta/ui';
import { Repeat } from 'lucide-react';
import { useState, type ReactNode } from 'react';

const COLUMNS: ListColumn<typeof recurringApi.listRecurrences>[] = [
  {
    header: 'Müşteri',
    grow: true,
    cell: ({ partyName, problem }) => (
      <>
        {partyName}
        {problem && (
          <span className="block pb-1.5 text-xs font-normal whitespace-normal text-bad">
            Fatura oluşturulamadı: {problem}
          </span>
        )}
      </>
    ),
  },
  { header: 'Sıklık', from: 'md', cell: ({ frequency }) => FREQUENCY_NAMES[frequency] },
  {
    header: 'Sıradaki',
    sort: 'nextDate',
    cell: ({ nextDate }) => (nextDate ? formatDate(nextDate) : <Badge>Bitti</Badge>),
  },
  { header: 'Günü gelince', from: 'lg', cell: ({ issue }) => (issue ? 'Kesilir' : 'Taslak hazırlanır') },
  { header: 'Oluşan', numeric: true, from: 'lg', cell: ({ made }) => made },
  { header: 'Tutar', numeric: true, from: 'sm', cell: ({ payable }) => <Amount value={payable} /> },
];

export default function RecurrencesPage(): ReactNode {
  const [stopping, setStopping] = useState<Recurrence | null>(null);
  const stop = useCommand(recurringApi.stopRecurrence, () => setStopping(null));
  const stopColumn = {
    header: 'İşlem',
    exported: [],
    numeric: true,
    cell: (row: Recurrence) => (
      <Button size="sm" variant="ghost" onClick={() => setStopping(row)}>
        {row.nextDate ? 'Durdur' : 'Kaldır'}
      </Button>
    ),
  };

  return (
    <Page
      title="Tekrarlayan faturalar"
      description="Kira, bakım, abonelik gibi her dönem aynı kalan faturalar"
      back={{ to: '/modules/sales', label: 'Satışlar' }}
    >
      <List
        route={recurringApi.listRecurrences}
        label="Tekrarlayan faturalar"
        search="Müşteri"
        columns={useCan()(recurringApi.stopRecurrence) ? [...COLUMNS, stopColumn] : COLUMNS}
        rowHref={({ documentId }) => `/sales/${documentId}`}
        empty={{
          icon: Repeat,
          title: 'Tekrarlayan fatura yok',
          description:
            'Bir satış faturasını açıp “Yazdır / gönder” menüsünden “Düzenli olarak tekrarla”yı seçin.',
          action: <ButtonLink to="/modules/sales">Satış faturalarına git</ButtonLink>,
        }}
      />
      {stopping && (
        <ConfirmDialog
          danger
          title="Tekrar durdurulsun mu?"
          confirmLabel="Tekrarı durdur"
          busy={stop.isPending}
          onClose={() => setStopping(null)}
          onConfirm={() => stop.mutate({ params: { id: stopping.id } })}
        >
          {stopping.partyName} için artık yeni fatura hazırlanmaz. Oluşmuş faturalar olduğu gibi kalır.
        </ConfirmDialog>
      )}
    </Page>
  );
}
