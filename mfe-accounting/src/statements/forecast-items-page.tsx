import { FORECAST_KIND_NAMES, ForecastKind, periodInWords, PeriodQuery, statementsApi } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, List, Page, useUrlState, type ListColumn } from '@ta/ui';
import { CalendarCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { ACCOUNTING, DocumentLink, useDocumentHref } from '../links';

const COLUMNS: ListColumn<typeof statementsApi.listForecastItems>[] = [
  {
    header: 'Vade',
    sort: 'dueDate',
    cell: ({ dueDate }) => <span className="tabular-nums">{formatDate(dueDate)}</span>,
  },
  { header: 'Cari', grow: true, cell: ({ partyName }) => partyName },
  { header: 'Belge', from: 'sm', cell: ({ source }) => <DocumentLink source={source} /> },
  { header: 'Açık tutar', numeric: true, cell: ({ amount }) => <Amount value={amount} /> },
];

export function ForecastItemsPage(): ReactNode {
  const [url] = useUrlState();
  const kind = ForecastKind.safeParse(url.kind).data ?? 'receivables';
  const period = PeriodQuery.safeParse(url).data ?? {};
  const documentHref = useDocumentHref();
  return (
    <Page
      title={FORECAST_KIND_NAMES[kind]}
      description={`Vadesi gelenler · ${periodInWords(period)}`}
      back={{ to: `${ACCOUNTING}/cash-forecast`, label: 'Nakit tahmini' }}
    >
      <List
        route={statementsApi.listForecastItems}
        label={FORECAST_KIND_NAMES[kind]}
        columns={COLUMNS}
        fixed={{ query: { kind, ...period } }}
        rowHref={({ source }) => documentHref(source)}
        empty={{ icon: CalendarCheck, title: 'Bu tarihlerde vadesi gelen yok' }}
      />
    </Page>
  );
}
