import {
  AgeingSide,
  bookExportsApi,
  bookReportsApi,
  DateInput,
  type Ageing,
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
import { amountColumn } from '../journal/ledger-columns';
import { usePartyHref } from '../links';
import { SectionPage } from '../section-page';

const SIDE_NAMES: Record<AgeingSide, string> = { receivable: 'Alacaklar', payable: 'Borçlar' };
const NOUNS: Record<AgeingSide, string> = { receivable: 'alacak', payable: 'borç' };

const COLUMNS: Column<AgeingRow, Ageing>[] = [
  { header: 'Cari', grow: true, cell: ({ partyName }) => partyName, footer: () => 'Toplam' },
  amountColumn('Vadesi gelmemiş', 'notDue', 'sm'),
  amountColumn('1–30 gün', 'days1To30', 'lg'),
  amountColumn('31–60 gün', 'days31To60', 'lg'),
  amountColumn('61–90 gün', 'days61To90', 'lg'),
  amountColumn('90+ gün', 'over90Days', 'lg'),
  {
    ...amountColumn('Vadesi geçen', 'overdue'),
    cell: ({ overdue }) => <Amount plain blankIfZero value={overdue} className="text-warn" />,
  },
  amountColumn('Bakiye', 'total'),
];

export function AgeingPage(): ReactNode {
  const today = useToday();
  const [url, updateUrl] = useUrlState();
  const side = AgeingSide.safeParse(url.side).data ?? 'receivable';
  const date = DateInput.safeParse(url.date).data ?? today;
  const report = useApiQuery(bookReportsApi.getAgeing, { query: { side, date, cursor: url.cursor } });
  const partyHref = usePartyHref();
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
          hint={data && `${formatNumber(String(data.partyCount))} cari`}
        />
        <Figure
          label="Vadesi gelmemiş"
          failed={failed}
          value={data && <Amount value={data.notDue} />}
          hint="Avanslar düşülmüştür"
        />
        <Figure label="Vadesi geçen" failed={failed} value={data && <Late value={data.overdue} />} />
        <Figure label="90 günü aşan" failed={failed} value={data && <Late value={data.over90Days} />} />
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
                columns={COLUMNS}
                rows={ageing.rows}
                rowKey={({ partyId }) => partyId}
                rowHref={({ partyId }) => partyHref(partyId)}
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
