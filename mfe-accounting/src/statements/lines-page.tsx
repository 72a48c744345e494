import {
  LineSelection,
  periodInWords,
  statementsApi,
  type SelectedLine,
  type SelectedLines,
} from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Balance, isZero, List, Page, useUrlState, type Column } from '@ta/ui';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { amountColumn } from '../journal/ledger-columns';
import { ACCOUNTING, DocumentLink, entryHref } from '../links';

const COLUMNS: Column<SelectedLine, SelectedLines>[] = [
  {
    header: 'Tarih',
    sort: 'date',
    cell: ({ date }) => <span className="tabular-nums">{formatDate(date)}</span>,
    footer: () => 'Toplam',
  },
  {
    header: 'Hesap',
    from: 'md',
    cell: ({ account }) => <span className="text-muted tabular-nums">{account}</span>,
  },
  { header: 'Açıklama', grow: true, cell: ({ description }) => description },
  { header: 'Belge', from: 'md', cell: ({ source }) => <DocumentLink source={source} /> },
  amountColumn('Borç', 'debit', 'lg'),
  amountColumn('Alacak', 'credit', 'lg'),
  {
    header: 'Net',
    numeric: true,
    cell: ({ debit, credit }) => <Balance plain value={isZero(debit) ? `-${credit}` : debit} />,
    footer: ({ balance }) => <Balance plain value={balance} />,
  },
];

/** The lines behind a statement's figure. */
export function LinesPage(): ReactNode {
  const [url] = useUrlState();
  const selection = LineSelection.safeParse(url).data ?? {};
  const statement = selection.flows ? 'cash-flow' : selection.from ? 'income-statement' : 'balance-sheet';
  return (
    <Page
      title={url.title?.slice(0, 120) ?? 'Yevmiye satırları'}
      description={`${periodInWords(selection)} · ${selection.flows ? 'Nakit giriş (A) ve çıkışlarının (B) karşı kayıtları' : 'Bu tutarı oluşturan kayıtlar'}`}
      back={{ to: `${ACCOUNTING}/${statement}`, label: 'Mali tablolar' }}
    >
      <List
        route={statementsApi.listLines}
        label="Yevmiye satırları"
        columns={COLUMNS}
        fixed={{ query: selection }}
        rowHref={({ entryId }) => entryHref(entryId)}
        empty={{ icon: ScrollText, title: 'Bu tutarın kaydı yok' }}
      />
    </Page>
  );
}
