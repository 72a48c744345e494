import { formatDate } from '@ta/domain';
import type { Column } from '@ta/ui';

export const DATE_COLUMN: Column<{ date: string }, unknown> = {
  header: 'Tarih',
  sort: 'date',
  from: 'sm',
  cell: ({ date }) => <span className="tabular-nums">{formatDate(date)}</span>,
};

export const NUMBER_COLUMN: Column<{ number: string }, unknown> = {
  header: 'No',
  from: 'lg',
  cell: ({ number }) => <span className="text-muted tabular-nums">{number}</span>,
};
