import {
  Comparison,
  DateInput,
  PeriodQuery,
  statementsApi as api,
  type FinancialStatement,
} from '@ta/contracts';
import { formatDate, startOfYear } from '@ta/domain';
import {
  Badge,
  Checkbox,
  choicesOf,
  DateBox,
  DateRangeFilter,
  ExportMenu,
  Loaded,
  Segmented,
  useApiQuery,
  useToday,
  useUrlState,
} from '@ta/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SectionPage } from '../section-page';
import { StatementTable } from './statement-table';

const KEEP = { keepPrevious: true };

const useComparison = (): Comparison => Comparison.safeParse(useUrlState()[0].compare).data ?? 'year';

interface StatementViewProps {
  report: UseQueryResult<FinancialStatement>;
  comparisons: Record<Comparison, string>;
  /** The control that picks its date or period. */
  children: ReactNode;
}

function StatementView({ report, comparisons, children }: StatementViewProps): ReactNode {
  const [{ full }, updateUrl] = useUrlState();
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 print:hidden">
        {children}
        <Segmented
          label="Karşılaştırma"
          choices={choicesOf(comparisons)}
          value={useComparison()}
          onChange={(compare) => updateUrl({ compare })}
        />
        <Checkbox
          label="Boş kalemleri göster"
          className="sm:ml-auto"
          checked={Boolean(full)}
          onChange={({ target }) => updateUrl({ full: target.checked ? 'true' : '' })}
        />
      </div>
      <Loaded query={report}>
        {(statement) => <StatementTable statement={statement} isFull={Boolean(full)} />}
      </Loaded>
    </>
  );
}

export function BalanceSheetPage(): ReactNode {
  const today = useToday();
  const [url, updateUrl] = useUrlState();
  const date = DateInput.safeParse(url.date).data ?? today;
  const args = { query: { date, compare: useComparison() } };
  const report = useApiQuery(api.getBalanceSheet, args, KEEP);
  const [assets, liabilities] = report.data?.parts.map(({ rows }) => rows.at(-1)?.current.amount) ?? [];
  return (
    <SectionPage
      section="statements"
      title="Bilanço"
      badge={
        assets && (
          <Badge tone={assets === liabilities ? 'good' : 'bad'}>
            {assets === liabilities ? 'Denk' : 'Denk değil'}
          </Badge>
        )
      }
      description={`${formatDate(date)} itibarıyla varlıklarınız ve kaynakları`}
      actions={<ExportMenu route={api.exportBalanceSheet} args={args} name={`Bilanço ${formatDate(date)}`} />}
    >
      <StatementView
        report={report}
        comparisons={{ year: 'Geçen yıl sonuyla', previous: 'Geçen ay sonuyla' }}
      >
        <DateBox
          dense
          aria-label="Bilanço tarihi"
          className="w-36"
          value={date}
          onChange={(typed) => updateUrl({ date: DateInput.safeParse(typed).data })}
        />
      </StatementView>
    </SectionPage>
  );
}

interface PeriodStatementProps {
  title: string;
  description: string;
  route: typeof api.getIncomeStatement;
  exportRoute: typeof api.exportIncomeStatement;
}

function PeriodStatement({ title, description, route, exportRoute }: PeriodStatementProps): ReactNode {
  const today = useToday();
  const [url, updateUrl] = useUrlState();
  const { to = today, from = startOfYear(to) } = PeriodQuery.safeParse(url).data ?? {};
  const args = { query: { from, to, compare: useComparison() } };
  return (
    <SectionPage
      section="statements"
      title={title}
      description={description}
      actions={
        <ExportMenu route={exportRoute} args={args} name={`${title} ${formatDate(from)}-${formatDate(to)}`} />
      }
    >
      <StatementView
        report={useApiQuery(route, args, KEEP)}
        comparisons={{ year: 'Geçen yılla', previous: 'Önceki dönemle' }}
      >
        <DateRangeFilter bounded range={{ from, to }} onChange={updateUrl} />
      </StatementView>
    </SectionPage>
  );
}

export function IncomeStatementPage(): ReactNode {
  return (
    <PeriodStatement
      title="Gelir tablosu"
      description="Satışlardan net kâra, Tekdüzen sırasıyla"
      route={api.getIncomeStatement}
      exportRoute={api.exportIncomeStatement}
    />
  );
}

export function CashFlowPage(): ReactNode {
  return (
    <PeriodStatement
      title="Nakit akış tablosu"
      description="Paranın nereden geldiği ve nereye gittiği"
      route={api.getCashFlow}
      exportRoute={api.exportCashFlow}
    />
  );
}
