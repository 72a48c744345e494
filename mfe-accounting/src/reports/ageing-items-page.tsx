import {
  AGE_NAMES,
  AgeingItemsFilter,
  bookReportsApi,
  type AgeingItem,
  type AgeingItems,
} from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { List, Page, useToday, useUrlState, type Column } from '@ta/ui';
import { CalendarCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { amountColumn } from '../journal/ledger-columns';
import { DocumentLink, useDocumentHref } from '../links';
import { reportHref } from '../statements/figure-link';

const day = (date: string): ReactNode => <span className="tabular-nums">{formatDate(date)}</span>;

const COLUMNS: Column<AgeingItem, AgeingItems>[] = [
  { header: 'Vade', cell: ({ dueDate }) => day(dueDate), footer: () => 'Toplam' },
  { header: 'Cari', grow: true, cell: ({ partyName }) => partyName },
  { header: 'Belge', from: 'sm', cell: ({ source }) => <DocumentLink source={source} /> },
  { header: 'Belge tarihi', from: 'md', cell: ({ date }) => day(date) },
  amountColumn('Açık tutar', 'open'),
];

export function AgeingItemsPage(): ReactNode {
  const today = useToday();
  const filter = AgeingItemsFilter.safeParse(useUrlState()[0]).data ?? AgeingItemsFilter.parse({});
  const { side, age, date = today } = filter;
  const documentHref = useDocumentHref();
  const noun = side === 'receivable' ? 'Açık alacaklar' : 'Açık borçlar';
  return (
    <Page
      title={age === 'total' ? noun : `${noun}: ${AGE_NAMES[age]}`}
      description={`${formatDate(date)} itibarıyla · Avanslar ve iadeler eksi işaretlidir`}
      back={{ to: reportHref('ageing', { side, date }), label: 'Yaşlandırma' }}
    >
      <List
        route={bookReportsApi.listAgeingItems}
        label={noun}
        columns={COLUMNS}
        fixed={{ query: filter }}
        rowHref={({ source }) => documentHref(source)}
        empty={{ icon: CalendarCheck, title: 'Bu tarihte böyle bir açık belge yok' }}
      />
    </Page>
  );
}
