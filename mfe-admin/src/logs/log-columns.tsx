import { SERVICE_TITLES, type PlatformLogEntry } from '@ta/contracts';
import { formatMoment } from '@ta/domain';
import { Badge, Blank, type Column, type EmptyStateProps } from '@ta/ui';
import { ScrollText } from 'lucide-react';
import { CompanyLink } from '../companies/company-link';

export const NO_LOG: EmptyStateProps = {
  icon: ScrollText,
  title: 'Henüz işlem yok',
  description: 'Kullanıcıların yaptığı her değişiklik burada görünür.',
};

export const LOG_COLUMNS: Column<PlatformLogEntry, unknown>[] = [
  {
    header: 'Zaman',
    sort: 'at',
    cell: ({ at }) => <span className="text-muted tabular-nums">{formatMoment(at)}</span>,
  },
  {
    header: 'İşlem',
    grow: true,
    cell: ({ summary, actionName }) => <span title={summary ?? undefined}>{summary ?? actionName}</span>,
  },
  {
    header: 'Yapan',
    from: 'md',
    cell: ({ actorName }) => <span className="block max-w-48 truncate">{actorName ?? <Blank />}</span>,
  },
  { header: 'Şirket', from: 'sm', cell: ({ company }) => <CompanyLink company={company} /> },
  { header: 'Modül', from: 'xl', cell: ({ service }) => <Badge>{SERVICE_TITLES[service]}</Badge> },
];
