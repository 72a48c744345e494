import {
  MonthInput,
  statementsApi as api,
  VAT_RESULT_NAMES,
  VAT_SECTION_NAMES,
  type VatResultName,
  type VatSection,
  type VatSummary,
} from '@ta/contracts';
import { formatMonth, formatPercent, monthOf, startOfMonth } from '@ta/domain';
import {
  Amount,
  Card,
  cx,
  DataTable,
  ExportMenu,
  Figure,
  FigureRow,
  IconButton,
  isZero,
  Loaded,
  Toolbar,
  useApiQuery,
  useToday,
  useUrlState,
  type Column,
} from '@ta/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { SectionPage } from '../section-page';
import { FigureLink, reportHref } from './figure-link';

interface Row extends Record<'label' | 'base' | 'withheld' | 'vat' | 'priorVat', string> {
  isTotal?: boolean;
  /** Where its figures open, for a month. */
  hrefIn?: (month: string) => string;
}

const monthAfter = (month: string, step: number): string => monthOf(startOfMonth(`${month}-01`, step));

const documentsOf =
  (filter: Record<string, string>) =>
  (month: string): string =>
    reportHref('vat/lines', { month, ...filter });

const RESULT_HREFS: Partial<Record<VatResultName, Row['hrefIn']>> = {
  output: documentsOf({ side: 'output' }),
  input: documentsOf({ side: 'input' }),
  broughtForward: (month) => reportHref('vat', { month: monthAfter(month, -1) }),
  payable: documentsOf({}),
  carriedForward: documentsOf({}),
  withheldPayable: documentsOf({ section: 'purchases' }),
};

const SECTIONS_ABOVE: Partial<Record<VatResultName, VatSection[]>> = {
  output: ['sales', 'purchase-returns'],
  input: ['purchases', 'sale-returns'],
  broughtForward: ['carried'],
};

function rowsOf({ rows, result, prior }: VatSummary): Row[] {
  return (Object.keys(VAT_RESULT_NAMES) as VatResultName[]).flatMap((name) => [
    ...rows
      .filter(({ section }) => SECTIONS_ABOVE[name]?.includes(section))
      .map(({ section, rate, ...figures }) => ({
        ...figures,
        label:
          section === 'carried'
            ? VAT_SECTION_NAMES.carried
            : `${VAT_SECTION_NAMES[section]} ${formatPercent(rate)}`,
        hrefIn: documentsOf({ section, rate }),
      })),
    {
      label: VAT_RESULT_NAMES[name],
      base: '',
      withheld: '',
      vat: result[name],
      priorVat: prior[name],
      isTotal: true,
      hrefIn: RESULT_HREFS[name],
    },
  ]);
}

function columnsOf({ month, priorMonth }: VatSummary): Column<Row>[] {
  const figure = (
    header: string,
    key: 'base' | 'withheld' | 'vat' | 'priorVat',
    from?: 'sm' | 'md',
  ): Column<Row> => ({
    header,
    numeric: true,
    from,
    cell: (row) =>
      row[key] && (
        <FigureLink
          value={row[key]}
          to={row.hrefIn?.(key === 'priorVat' ? priorMonth : month)}
          className={cx(key === 'priorVat' && 'text-muted')}
        />
      ),
  });
  return [
    {
      header: 'Kalem',
      grow: true,
      cell: ({ label, isTotal }) => (
        <span className={cx('block py-1.5 whitespace-normal', !isTotal && 'pl-3')}>{label}</span>
      ),
    },
    figure('Matrah', 'base', 'sm'),
    figure('Tevkifat', 'withheld', 'sm'),
    figure('KDV', 'vat'),
    figure(`KDV, ${formatMonth(priorMonth)}`, 'priorVat', 'md'),
  ];
}

export function VatPage(): ReactNode {
  const today = useToday();
  const [url, updateUrl] = useUrlState();
  const month = MonthInput.safeParse(url.month).data ?? monthOf(today);
  const report = useApiQuery(api.getVatSummary, { query: { month } }, { keepPrevious: true });
  const { result } = report.data ?? {};
  const outcome =
    result && isZero(result.payable) && !isZero(result.carriedForward) ? 'carriedForward' : 'payable';

  return (
    <SectionPage
      section="statements"
      title="KDV özeti"
      description="Oranlara göre hesaplanan ve indirilecek KDV, tevkifat ve devir"
      actions={
        <ExportMenu
          route={api.exportVatSummary}
          args={{ query: { month } }}
          name={`KDV özeti ${formatMonth(month)}`}
        />
      }
    >
      <FigureRow>
        {(['output', 'input', 'broughtForward', outcome] as const).map((name) => (
          <Figure
            key={name}
            label={VAT_RESULT_NAMES[name]}
            failed={report.isError}
            value={result && <Amount value={result[name]} />}
            to={RESULT_HREFS[name]?.(month)}
          />
        ))}
      </FigureRow>
      <Card flush>
        <Toolbar>
          <IconButton
            icon={ChevronLeft}
            label="Önceki ay"
            onClick={() => updateUrl({ month: monthAfter(month, -1) })}
          />
          <h2 aria-live="polite" className="w-28 text-center text-sm font-semibold">
            {formatMonth(month)}
          </h2>
          <IconButton
            icon={ChevronRight}
            label="Sonraki ay"
            onClick={() => updateUrl({ month: monthAfter(month, 1) })}
          />
        </Toolbar>
        <Loaded query={report}>
          {(summary) => (
            <DataTable
              label="KDV özeti"
              columns={columnsOf(summary)}
              rows={rowsOf(summary)}
              rowClassName={({ isTotal }) => cx(isTotal && 'bg-raised font-semibold')}
            />
          )}
        </Loaded>
      </Card>
      <p className="text-xs text-muted">
        Satışlarda KDV, alıcının tevkif ettiği tutar düşülerek gösterilir. Bu özet beyanname yerine geçmez.
      </p>
    </SectionPage>
  );
}
