import {
  bookExportsApi,
  bookReportsApi,
  periodInWords,
  PeriodQuery,
  type Period,
  type TrialBalance,
  type TrialBalanceRow,
} from '@ta/contracts';
import {
  Badge,
  Balance,
  Blank,
  Card,
  Checkbox,
  cx,
  DataTable,
  DateRangeFilter,
  EmptyState,
  isZero,
  Loaded,
  ExportMenu,
  Toolbar,
  useApiQuery,
  useUrlState,
  type Column,
} from '@ta/ui';
import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { amountColumn } from '../journal/ledger-columns';
import { accountHref } from '../links';
import { SectionPage } from '../section-page';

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
        <span className={cx('mr-2 tabular-nums', code.includes('.') && 'pl-4 font-normal')}>{code}</span>{' '}
        <span className="font-normal">{name}</span>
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

export function TrialBalancePage(): ReactNode {
  const [url, updateUrl] = useUrlState();
  const period = PeriodQuery.safeParse(url).data ?? {};
  const flagOf = (name: string): 'true' | undefined => (url[name] === 'true' ? 'true' : undefined);
  const query = { ...period, detailed: flagOf('detailed'), beforeClosing: flagOf('beforeClosing') };
  const option = (name: 'detailed' | 'beforeClosing', label: string): ReactNode => (
    <Checkbox
      label={label}
      className="ml-1"
      checked={Boolean(query[name])}
      onChange={({ target }) => updateUrl({ [name]: target.checked ? 'true' : '' })}
    />
  );
  const report = useApiQuery(bookReportsApi.getTrialBalance, { query }, { keepPrevious: true });

  return (
    <SectionPage
      section="books"
      actions={<ExportMenu route={bookExportsApi.exportTrialBalance} args={{ query }} name="Mizan" />}
      title="Mizan"
      badge={report.data?.rows.length ? <Verdict totals={report.data.totals} /> : undefined}
      description={`${periodInWords(period)} · Tutarlar Türk lirasıdır`}
    >
      <Card flush>
        <Toolbar>
          <DateRangeFilter range={period} onChange={updateUrl} />
          {option('detailed', 'Alt hesaplarla')}
          {period.to?.endsWith('-12-31') && option('beforeClosing', 'Kapanış fişleri hariç')}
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
                rowClassName={({ code }) => cx(code.includes('.') && 'text-muted')}
                totals={totals}
              />
            )
          }
        </Loaded>
      </Card>
    </SectionPage>
  );
}

function Verdict({ totals: { debit, credit, closingDebit, closingCredit } }: { totals: Totals }): ReactNode {
  const isBalanced = debit === credit && closingDebit === closingCredit;
  return <Badge tone={isBalanced ? 'good' : 'bad'}>{isBalanced ? 'Denk' : 'Denk değil'}</Badge>;
}
