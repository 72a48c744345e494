import {
  bookReportsApi,
  PeriodQuery,
  type Period,
  type TrialBalance,
  type TrialBalanceRow,
} from '@ta/contracts';
import { formatDate } from '@ta/domain';
import {
  Badge,
  Balance,
  Blank,
  Card,
  DataTable,
  DateRangeFilter,
  EmptyState,
  isZero,
  Loaded,
  Page,
  Toolbar,
  useApiQuery,
  useUrlState,
  type Column,
} from '@ta/ui';
import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { amountColumn } from '../journal/ledger-columns';
import { accountHref } from '../links';

type Totals = TrialBalance['totals'];
type Row = TrialBalanceRow & Totals;

const OPENING: Column<Row, Totals> = {
  header: 'Devir',
  numeric: true,
  from: 'md',
  cell: ({ opening }) => (isZero(opening) ? <Blank /> : <Balance plain value={opening} />),
};

const columnsFor = ({ from }: Period): Column<Row, Totals>[] => [
  {
    header: 'Hesap',
    grow: true,
    cell: ({ code, name }) => (
      <>
        <span className="mr-2 tabular-nums">{code}</span> <span className="font-normal">{name}</span>
      </>
    ),
    footer: () => 'Toplam',
  },
  ...(from ? [OPENING] : []),
  amountColumn('Borç', 'debit', 'sm'),
  amountColumn('Alacak', 'credit', 'sm'),
  amountColumn('Borç bakiye', 'closingDebit'),
  amountColumn('Alacak bakiye', 'closingCredit'),
];

function onItsSide(row: TrialBalanceRow): Row {
  const isCredit = row.closing.startsWith('-');
  return {
    ...row,
    closingDebit: isCredit ? '0' : row.closing,
    closingCredit: isCredit ? row.closing.slice(1) : '0',
  };
}

function describe({ from, to }: Period): string {
  if (from) return to ? `${formatDate(from)} – ${formatDate(to)}` : `${formatDate(from)} ve sonrası`;
  return to ? `${formatDate(to)} itibarıyla` : 'Tüm kayıtlar';
}

export function TrialBalancePage(): ReactNode {
  const [url, updateUrl] = useUrlState();
  const period = PeriodQuery.safeParse(url).data ?? {};
  const report = useApiQuery(bookReportsApi.getTrialBalance, { query: period }, { keepPrevious: true });

  return (
    <Page
      title="Mizan"
      badge={report.data?.rows.length ? <Verdict totals={report.data.totals} /> : undefined}
      description={`${describe(period)} · Tutarlar Türk lirasıdır`}
    >
      <Card flush>
        <Toolbar>
          <DateRangeFilter range={period} onChange={updateUrl} />
        </Toolbar>
        <Loaded query={report}>
          {({ rows, totals }) =>
            rows.length === 0 ? (
              <EmptyState
                icon={Scale}
                title="Bu dönemde kayıt yok"
                description="Fatura, tahsilat ve ödemeler işlendikçe hesaplar burada toplanır."
              />
            ) : (
              <DataTable
                tall
                label="Mizan"
                columns={columnsFor(period)}
                rows={rows.map(onItsSide)}
                rowKey={({ code }) => code}
                rowHref={({ code }) => accountHref(code, period)}
                totals={totals}
              />
            )
          }
        </Loaded>
      </Card>
    </Page>
  );
}

function Verdict({ totals: { debit, credit, closingDebit, closingCredit } }: { totals: Totals }): ReactNode {
  const isBalanced = debit === credit && closingDebit === closingCredit;
  return <Badge tone={isBalanced ? 'good' : 'bad'}>{isBalanced ? 'Denk' : 'Denk değil'}</Badge>;
}
