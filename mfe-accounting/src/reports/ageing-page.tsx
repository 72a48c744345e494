import {
  AGE_NAMES,
  AgeingSide,
  bookExportsApi,
  bookReportsApi,
  DateInput,
  type Ageing,
  type AgeingFigures,
  type AgeingRow,
} from '@ta/contracts';
import { formatDate, formatNumber } from '@ta/domain';
import {
  Amount,
  Button,
  Card,
  choicesOf,
  DataTable,
  DateBox,
  EmptyState,
  Figure,
  FigureRow,
  isZero,
  Loaded,
  ExportMenu,
  Segmented,
  Toolbar,
  useApiQuery,
  useToday,
  useUrlState,
  type Column,
} from '@ta/ui';
import { CalendarCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { PartyLink } from '../links';
import { SectionPage } from '../section-page';
import { FigureLink, reportHref } from '../statements/figure-link';

const SIDE_NAMES: Record<AgeingSide, string> = { receivable: 'Alacaklar', payable: 'Borçlar' };
const NOUNS: Record<AgeingSide, string> = { receivable: 'alacak', payable: 'borç' };

type Age = keyof AgeingFigures;
type ItemsHref = (age: Age, partyId?: string) => string;

function columnsOf(itemsHref: ItemsHref): Column<AgeingRow, Ageing>[] {
  const figure = (age: Age, from?: 'sm' | 'lg'): Column<AgeingRow, Ageing> => ({
    header: AGE_NAMES[age],
    numeric: true,
    from,
    cell: (row) => (
      <FigureLink
        value={row[age]}
        to={itemsHref(age, row.partyId)}
        className={age === 'overdue' ? 'text-warn' : undefined}
      />
    ),
    footer: (totals) => <FigureLink value={totals[age]} to={itemsHref(age)} />,
  });
  return [
    {
      header: 'Cari',
      grow: true,
      cell: ({ partyId, partyName }) => <PartyLink id={partyId} name={partyName} />,
      footer: () => 'Toplam',
    },
    figure('notDue', 'sm'),
    ...(['days1To30', 'days31To60', 'days61To90', 'over90Days'] as const).map((age) => figure(age, 'lg')),
    figure('overdue'),
    figure('total'),
  ];
}

export function AgeingPage(): ReactNode {
  const today = useToday();
  const [url, updateUrl] = useUrlState();
  const side = AgeingSide.safeParse(url.side).data ?? 'receivable';
  const date = DateInput.safeParse(url.date).data ?? today;
  const report = useApiQuery(bookReportsApi.getAgeing, { query: { side, date, cursor: url.cursor } });
  const itemsHref: ItemsHref = (age, partyId) => reportHref('ageing/items', { side, date, age, partyId });
  const { data, isError: failed } = report;

  return (
    <SectionPage
      section="statements"
      actions={
        <ExportMenu
          route={bookExportsApi.exportAgeing}
          args={{ query: { side, date } }}
          name={`Yaşlandırma ${SIDE_NAMES[side]} ${formatDate(date)}`}
        />
      }
      title="Yaşlandırma"
      description={`${formatDate(date)} itibarıyla açık ${NOUNS[side]} bakiyeleri, gecikme süresine göre`}
    >
      <FigureRow>
        <Figure
          label={`Toplam ${NOUNS[side]}`}
          failed={failed}
          value={data && <Amount value={data.total} />}
          to={itemsHref('total')}
          hint={data && `${formatNumber(String(data.partyCount))} cari`}
        />
        <Figure
          label="Vadesi gelmemiş"
          failed={failed}
          value={data && <Amount value={data.notDue} />}
          to={itemsHref('notDue')}
          hint="Avanslar düşülmüştür"
        />
        <Figure
          label="Vadesi geçen"
          failed={failed}
          value={data && <Late value={data.overdue} />}
          to={itemsHref('overdue')}
        />
        <Figure
          label="90 günü aşan"
          failed={failed}
          value={data && <Late value={data.over90Days} />}
          to={itemsHref('over90Days')}
        />
      </FigureRow>
      <Card flush>
        <Toolbar>
          <Segmented
            label="Alacaklar ya da borçlar"
            choices={choicesOf(SIDE_NAMES)}
            value={side}
            onChange={(value) => updateUrl({ side: value, cursor: '' })}
          />
          <DateBox
            dense
            aria-label="Rapor tarihi"
            className="w-36"
            value={date}
            onChange={(typed) => updateUrl({ date: DateInput.safeParse(typed).data, cursor: '' })}
          />
          <span className="ml-auto" />
          {url.cursor && (
            <Button size="sm" variant="ghost" onClick={() => updateUrl({ cursor: '' })}>
              İlk sayfa
            </Button>
          )}
          {data?.next && (
            <Button size="sm" onClick={() => updateUrl({ cursor: data.next ?? '' })}>
              Sonraki sayfa
            </Button>
          )}
        </Toolbar>
        <Loaded query={report}>
          {(ageing) =>
            ageing.rows.length === 0 ? (
              <EmptyState icon={CalendarCheck} title={`Bu tarihte açık ${NOUNS[side]} yok`} />
            ) : (
              <DataTable
                tall
                label={SIDE_NAMES[side]}
                columns={columnsOf(itemsHref)}
                rows={ageing.rows}
                rowKey={({ partyId }) => partyId}
                totals={ageing}
              />
            )
          }
        </Loaded>
      </Card>
    </SectionPage>
  );
}

function Late({ value }: { value: string }): ReactNode {
  return <Amount value={value} className={isZero(value) ? undefined : 'text-warn'} />;
}
