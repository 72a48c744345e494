import {
  statementsApi as api,
  VAT_RESULT_NAMES,
  VAT_SECTION_NAMES,
  VatLinesFilter,
  type VatLine,
  type VatLines,
} from '@ta/contracts';
import { formatDate, formatMoney, formatMonth, formatPercent, monthOf } from '@ta/domain';
import {
  ExportMenu,
  isZero,
  List,
  Notice,
  Page,
  useApiQuery,
  useToday,
  useUrlState,
  type Column,
} from '@ta/ui';
import { Receipt } from 'lucide-react';
import type { ReactNode } from 'react';
import { amountColumn } from '../journal/ledger-columns';
import { DocumentLink, entryHref } from '../links';
import { reportHref } from './figure-link';

const COLUMNS: Column<VatLine, VatLines>[] = [
  {
    header: 'Tarih',
    sort: 'date',
    cell: ({ date }) => <span className="tabular-nums">{formatDate(date)}</span>,
    footer: () => 'Toplam',
  },
  {
    header: 'Açıklama',
    grow: true,
    cell: ({ description, source }) => (source.cancellation ? `İptal: ${description}` : description),
  },
  { header: 'Belge', from: 'md', cell: ({ source }) => <DocumentLink source={source} /> },
  { header: 'Oran', from: 'lg', numeric: true, cell: ({ rate }) => formatPercent(rate) },
  amountColumn('Matrah', 'base', 'sm'),
  amountColumn('Tevkifat', 'withheld', 'lg'),
  amountColumn('KDV', 'vat'),
];

export function VatLinesPage(): ReactNode {
  const today = useToday();
  const filter = VatLinesFilter.safeParse(useUrlState()[0]).data ?? { month: monthOf(today) };
  const { month, side, section, rate } = filter;
  const title =
    (section && VAT_SECTION_NAMES[section]) ??
    (side && VAT_RESULT_NAMES[side]) ??
    'Hesaplanan ve indirilecek KDV';
  return (
    <Page
      title={rate && section !== 'carried' ? `${title} ${formatPercent(rate)}` : title}
      description={`${formatMonth(month)} · KDV özetindeki tutarı oluşturan belgeler`}
      back={{ to: reportHref('vat', { month }), label: 'KDV özeti' }}
      actions={
        <ExportMenu
          route={api.exportVatLines}
          args={{ query: filter }}
          name={`${title} ${formatMonth(month)}`}
        />
      }
    >
      {!side && !section && !rate && <Outcome month={month} />}
      <List
        route={api.listVatLines}
        exportable={false}
        label="KDV listesi"
        columns={COLUMNS}
        fixed={{ query: filter }}
        rowHref={({ entryId }) => entryHref(entryId)}
        empty={{ icon: Receipt, title: 'Bu ayda böyle bir belge yok' }}
      />
    </Page>
  );
}

/** Leads from the list's total to the figure that opened it. */
function Outcome({ month }: { month: string }): ReactNode {
  const { result } = useApiQuery(api.getVatSummary, { query: { month } }).data ?? {};
  if (!result) return null;
  const outcome = isZero(result.carriedForward)
    ? `ödenecek KDV ${formatMoney(result.payable)}`
    : `sonraki döneme devreden KDV ${formatMoney(result.carriedForward)}`;
  const brought = isZero(result.broughtForward)
    ? 'Önceki dönemden devir olmadığından'
    : `Toplamdan, önceki dönemden devreden ${formatMoney(result.broughtForward)} düşülünce`;
  return (
    <Notice tone="info">
      İndirilecek KDV eksi işaretlidir. {brought} {outcome} olur.
    </Notice>
  );
}
