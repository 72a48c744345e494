import {
  FORECAST_KIND_NAMES,
  ForecastKind,
  statementsApi as api,
  type CashForecast,
  type ForecastWeek,
} from '@ta/contracts';
import { addDays, formatDate, formatMoney, money } from '@ta/domain';
import {
  Amount,
  Card,
  Chart,
  Checkbox,
  cx,
  DataTable,
  ExportMenu,
  Figure,
  FigureRow,
  Loaded,
  Notice,
  useApiQuery,
  useUrlState,
  type Column,
} from '@ta/ui';
import type { ReactNode } from 'react';
import { SectionPage } from '../section-page';
import { FigureLink, linesHref, reportHref } from './figure-link';

const dayOf = (date: string): string => formatDate(date).slice(0, 5);
const daysOf = ({ from, to }: ForecastWeek): string => `${dayOf(from)} – ${dayOf(to)}`;
const isShort = ({ closing }: ForecastWeek): boolean => closing.startsWith('-');
const itemsHref = (kind: ForecastKind, from: string | undefined, to: string): string =>
  reportHref('cash-forecast/items', { kind, from, to });

const COLUMNS: Column<ForecastWeek>[] = [
  { header: 'Hafta', grow: true, cell: (week) => <span className="tabular-nums">{daysOf(week)}</span> },
  ...ForecastKind.options.map((kind): Column<ForecastWeek> => ({
    header: FORECAST_KIND_NAMES[kind],
    from: 'sm',
    numeric: true,
    cell: ({ amounts, dueFrom, to }) => (
      <FigureLink value={amounts[kind]} to={itemsHref(kind, dueFrom[kind], to)} />
    ),
  })),
  {
    header: 'Hafta sonu nakit',
    numeric: true,
    cell: (week) => (
      <Amount plain value={week.closing} className={cx('font-semibold', isShort(week) && 'text-bad')} />
    ),
  },
];

export function ForecastPage(): ReactNode {
  const [url, updateUrl] = useUrlState();
  const withOverdue = url.withOverdue === 'true';
  const args = { query: { withOverdue: withOverdue ? 'true' : 'false' } } as const;
  return (
    <SectionPage
      section="statements"
      title="Nakit tahmini"
      description="Açık belgelerin ve çeklerin vadelerine göre önümüzdeki 13 hafta"
      actions={<ExportMenu route={api.exportCashForecast} args={args} name="Nakit tahmini" />}
    >
      <Loaded query={useApiQuery(api.getCashForecast, args, { keepPrevious: true })}>
        {(forecast) => (
          <>
            <Headline forecast={forecast} withOverdue={withOverdue} />
            <Card
              title="Hafta sonu nakit"
              actions={
                <Checkbox
                  label="Geciken alacakları da say"
                  checked={withOverdue}
                  onChange={({ target }) => updateUrl({ withOverdue: target.checked ? 'true' : '' })}
                />
              }
            >
              <Chart
                kind="area"
                className="h-48"
                label="Hafta sonlarında beklenen nakit"
                categories={forecast.weeks.map(({ to }) => dayOf(to))}
                series={[{ name: 'Nakit', values: forecast.weeks.map(({ closing }) => Number(closing)) }]}
                formatValue={(value) => formatMoney(value.toFixed(2))}
              />
            </Card>
            <Card flush>
              <DataTable label="Nakit tahmini" columns={COLUMNS} rows={forecast.weeks} />
            </Card>
            <p className="text-xs text-muted">
              Vadesi geçmiş borçlar ve çekler ilk haftadadır. Henüz belgesi olmayan satışlar, ücretler ve
              vergiler tahminde yoktur.
            </p>
          </>
        )}
      </Loaded>
    </SectionPage>
  );
}

function Headline({ forecast, withOverdue }: { forecast: CashForecast; withOverdue: boolean }): ReactNode {
  const { date, opening, cashAccounts, overdueReceivables, weeks } = forecast;
  const lowest = weeks.reduce((low, week) =>
    money.parse(week.closing) < money.parse(low.closing) ? week : low,
  );
  const firstShort = weeks.find(isShort);
  return (
    <>
      {firstShort && (
        <Notice tone="warn">
          {daysOf(firstShort)} haftasında nakit {formatMoney(firstShort.closing.slice(1))} açık veriyor.
        </Notice>
      )}
      <FigureRow>
        <Figure
          label="Bugünkü nakit"
          value={<Amount value={opening} />}
          hint="Kasa, banka ve POS"
          to={linesHref('Bugünkü nakit', { accounts: cashAccounts })}
        />
        <Figure
          label="En düşük nokta"
          value={<Amount value={lowest.closing} className={cx(isShort(lowest) && 'text-bad')} />}
          hint={`${daysOf(lowest)} haftası`}
        />
        <Figure label="13 hafta sonra" value={<Amount value={weeks.at(-1)?.closing ?? opening} />} />
        <Figure
          label="Geciken alacaklar"
          value={<Amount value={overdueReceivables} />}
          hint={withOverdue ? 'İlk haftaya yazıldı' : 'Tahmine katılmadı'}
          to={itemsHref('receivables', undefined, addDays(date, -1))}
        />
      </FigureRow>
    </>
  );
}
