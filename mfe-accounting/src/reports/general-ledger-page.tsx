import {
  bookExportsApi,
  bookReportsApi,
  periodInWords,
  PeriodQuery,
  type GeneralLedger,
  type Period,
} from '@ta/contracts';
import { endOfMonth, formatMonth, matchesSearch } from '@ta/domain';
import {
  Balance,
  Card,
  cx,
  DataTable,
  DateRangeFilter,
  EmptyState,
  ExportMenu,
  isZero,
  Loaded,
  SearchBox,
  Toolbar,
  useApiQuery,
  useUrlState,
  type Column,
} from '@ta/ui';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { amountColumn } from '../journal/ledger-columns';
import { accountHref } from '../links';
import { SectionPage } from '../section-page';

type Row = Record<'label' | 'debit' | 'credit' | 'closing' | 'href', string> & { isAccount?: true };

const COLUMNS: Column<Row>[] = [
  {
    header: 'Hesap',
    grow: true,
    cell: ({ label, isAccount }) => (
      <span className={isAccount ? 'font-semibold' : 'pl-4 font-normal'}>{label}</span>
    ),
  },
  amountColumn('Borç', 'debit', 'sm'),
  amountColumn('Alacak', 'credit', 'sm'),
  { header: 'Bakiye', numeric: true, cell: ({ closing }) => <Balance plain value={closing} /> },
];

function rowsOf(
  { code, name, opening, months, ...totals }: GeneralLedger['accounts'][number],
  period: Period,
): Row[] {
  const href = accountHref(code, period);
  const { from = '', to = '9' } = period;
  return [
    { ...totals, label: `${code} ${name}`, href, isAccount: true },
    ...(isZero(opening) ? [] : [{ label: 'Devir', debit: '0', credit: '0', closing: opening, href }]),
    ...months.map(({ month, ...figures }) => {
      const [first, last] = [`${month}-01`, endOfMonth(`${month}-01`)];
      const days = { from: from > first ? from : first, to: to < last ? to : last };
      return { ...figures, label: formatMonth(month), href: accountHref(code, days) };
    }),
  ];
}

export function GeneralLedgerPage(): ReactNode {
  const [{ q = '', ...url }, updateUrl] = useUrlState();
  const period = PeriodQuery.safeParse(url).data ?? {};
  const report = useApiQuery(bookReportsApi.getGeneralLedger, { query: period }, { keepPrevious: true });
  return (
    <SectionPage
      section="books"
      title="Defter-i kebir"
      description={`${periodInWords(period)} · Ana hesaplar, ay ay`}
      actions={
        <ExportMenu
          route={bookExportsApi.exportGeneralLedger}
          args={{ query: period }}
          name="Defter-i kebir"
        />
      }
    >
      <Card flush>
        <Toolbar>
          <SearchBox
            placeholder="Hesap kodu ya da adı"
            value={q}
            onChange={(text) => updateUrl({ q: text })}
          />
          <DateRangeFilter range={period} onChange={updateUrl} />
        </Toolbar>
        <Loaded query={report}>
          {({ accounts }) => {
            const rows = accounts
              .filter(({ code, name }) => matchesSearch(`${code} ${name}`, q))
              .flatMap((account) => rowsOf(account, period));
            return rows.length === 0 ? (
              <EmptyState icon={BookOpen} title={q ? 'Eşleşen hesap yok' : 'Bu dönemde kayıt yok'} />
            ) : (
              <DataTable
                tall
                label="Defter-i kebir"
                columns={COLUMNS}
                rows={rows}
                rowHref={({ href }) => href}
                rowClassName={({ isAccount }) => cx(isAccount && 'bg-raised font-semibold')}
              />
            );
          }}
        </Loaded>
      </Card>
    </SectionPage>
  );
}
