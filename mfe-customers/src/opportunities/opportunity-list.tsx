import { opportunitiesApi, STAGE_NAMES } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, Blank, choicesOf, List, type ListColumn } from '@ta/ui';
import { Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { FollowUpBadge } from '../activities/follow-up';
import { NewOpportunityButton } from './opportunity-dialog';
import { pathOfOpportunity } from './paths';
import { StageBadge } from './stages';

type Column = ListColumn<typeof opportunitiesApi.listOpportunities>;

const WHOSE: Column = {
  header: 'Cari / aday',
  from: 'md',
  cell: ({ name }) => <span className="block max-w-72 truncate">{name}</span>,
};

const COLUMNS: Column[] = [
  { header: 'Konu', grow: true, cell: ({ title }) => title, footer: () => 'Toplam' },
  WHOSE,
  { header: 'Aşama', from: 'sm', cell: ({ stage }) => <StageBadge stage={stage} /> },
  {
    header: 'Takip',
    exported: [
      { header: 'Takip tarihi', cell: ({ followUpDate }) => followUpDate && formatDate(followUpDate) },
    ],
    from: 'lg',
    cell: ({ followUpDate }) => (followUpDate ? <FollowUpBadge date={followUpDate} /> : <Blank />),
  },
  {
    header: 'Beklenen tutar',
    numeric: true,
    sort: 'amount',
    cell: ({ amount }) => <Amount value={amount} blankIfZero />,
    footer: ({ totals }) => <Amount value={totals.amount} />,
  },
];

export const NO_OPPORTUNITIES = {
  icon: Target,
  title: 'Henüz fırsat yok',
  description: 'Olası bir satışı ilk görüşmeden teklife ve sonuca kadar buradan izleyin.',
};

/** All opportunities, or one party's. */
export function OpportunityList({ partyId }: { partyId?: string }): ReactNode {
  return (
    <List
      route={opportunitiesApi.listOpportunities}
      label="Fırsatlar"
      fixed={{ query: { partyId } }}
      columns={partyId ? COLUMNS.filter((column) => column !== WHOSE) : COLUMNS}
      rowHref={pathOfOpportunity}
      search={partyId ? undefined : 'Konu, cari ya da aday'}
      filters={[{ name: 'stage', label: 'Aşama', all: 'Tüm aşamalar', choices: choicesOf(STAGE_NAMES) }]}
      actions={partyId && <NewOpportunityButton partyId={partyId} />}
      empty={NO_OPPORTUNITIES}
    />
  );
}
