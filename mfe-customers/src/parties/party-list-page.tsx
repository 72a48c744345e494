import { partiesApi, PARTY_ROLE_NAMES } from '@ta/contracts';
import { Amount, Balance, Blank, ButtonLink, choicesOf, List, Page, useCan, type ListColumn } from '@ta/ui';
import { Plus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { ListedBalance } from './listed-balance';
import { RoleBadges } from './role-badges';

const COLUMNS: ListColumn<typeof partiesApi.listParties>[] = [
  {
    header: 'Kod',
    sort: 'code',
    from: 'md',
    cell: ({ code }) => <span className="text-muted tabular-nums">{code}</span>,
  },
  { header: 'Unvan', sort: 'name', grow: true, link: true, cell: ({ name }) => name },
  { header: 'Tür', from: 'sm', cell: ({ roles }) => <RoleBadges roles={roles} /> },
  { header: 'İl', from: 'lg', cell: ({ address }) => address.city ?? <Blank /> },
  {
    header: 'Vergi no',
    from: 'xl',
    cell: ({ taxNumber }) => <span className="tabular-nums">{taxNumber ?? <Blank />}</span>,
  },
  {
    header: 'Vadesi geçen',
    numeric: true,
    from: 'md',
    cell: ({ id }) => (
      <ListedBalance partyId={id}>
        {({ overdue }) => <Amount value={overdue.replace('-', '')} blankIfZero className="text-warn" />}
      </ListedBalance>
    ),
  },
  {
    header: 'Bakiye',
    numeric: true,
    cell: ({ id }) => (
      <ListedBalance partyId={id}>{({ balance }) => <Balance value={balance} />}</ListedBalance>
    ),
  },
];

export function PartyListPage(): ReactNode {
  const add = useCan()(partiesApi.createParty) && (
    <ButtonLink variant="primary" icon={Plus} to="/modules/customers/add">
      Yeni cari
    </ButtonLink>
  );
  return (
    <Page title="Cariler" description="Müşterileriniz ve tedarikçileriniz" actions={add}>
      <List
        route={partiesApi.listParties}
        label="Cariler"
        columns={COLUMNS}
        rowHref={({ id }) => `/modules/customers/${id}`}
        search="Unvan, kod, vergi no, il"
        filters={[{ name: 'role', label: 'Tür', all: 'Tümü', choices: choicesOf(PARTY_ROLE_NAMES) }]}
        empty={{
          icon: Users,
          title: 'Henüz cari yok',
          description: 'Fatura kesmek için önce müşterinizi ya da tedarikçinizi ekleyin.',
          action: add,
        }}
      />
    </Page>
  );
}
