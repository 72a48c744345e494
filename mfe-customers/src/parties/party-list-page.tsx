import {
  MAX_PAGE_SIZE,
  partiesApi,
  PARTY_ROLE_NAMES,
  partyExportApi,
  partyUpkeepApi,
  priceListsApi,
} from '@ta/contracts';
import {
  Amount,
  Badge,
  Balance,
  Blank,
  ButtonLink,
  choicesOf,
  List,
  Page,
  useApiQuery,
  useCan,
  useUrlState,
  type ListColumn,
  type ListFilter,
} from '@ta/ui';
import { Plus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { ListedBalance } from './listed-balance';
import { RoleBadges } from './role-badges';
import { usePartyImport } from './use-party-import';

const SHOWN_TAGS = 2;

const COLUMNS: ListColumn<typeof partiesApi.listParties>[] = [
  {
    header: 'Kod',
    sort: 'code',
    from: 'md',
    cell: ({ code }) => <span className="text-muted tabular-nums">{code}</span>,
  },
  { header: 'Unvan', sort: 'name', grow: true, link: true, cell: ({ name }) => name },
  {
    header: 'Etiketler',
    from: 'xl',
    exported: [{ header: 'Etiketler', cell: ({ tags }) => tags.join(', ') }],
    cell: ({ tags }) => (
      <span className="flex gap-1">
        {tags.slice(0, SHOWN_TAGS).map((tag) => (
          <Badge key={tag}>{tag}</Badge>
        ))}
        {tags.length > SHOWN_TAGS && <Badge>+{tags.length - SHOWN_TAGS}</Badge>}
      </span>
    ),
  },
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

function useFilters(): ListFilter[] {
  const [{ priceListId }] = useUrlState();
  const tags = useApiQuery(partyUpkeepApi.listTags, {}).data?.items ?? [];
  // Only a link from a price list sets this filter.
  const lists = useApiQuery(
    priceListsApi.listPriceLists,
    { query: { limit: MAX_PAGE_SIZE } },
    { enabled: Boolean(priceListId) },
  );
  const listChoices = priceListId
    ? (lists.data?.items.map(({ id, name }) => ({ value: id, label: name })) ?? [])
    : [];
  return [
    { name: 'role', label: 'Tür', all: 'Tümü', choices: choicesOf(PARTY_ROLE_NAMES) },
    {
      name: 'tag',
      label: 'Etiket',
      all: 'Tüm etiketler',
      asSelect: true,
      choices: tags.map(({ tag }) => ({ value: tag, label: tag })),
    },
    {
      name: 'priceListId',
      label: 'Fiyat listesi',
      all: 'Tüm listeler',
      asSelect: true,
      choices: listChoices,
    },
    { name: 'archived', label: 'Durum', all: 'Aktif', choices: [{ value: 'true', label: 'Arşiv' }] },
  ].filter(({ choices }) => choices.length > 0);
}

export function PartyListPage(): ReactNode {
  const filters = useFilters();
  const add = useCan()(partiesApi.createParty) && (
    <ButtonLink variant="primary" icon={Plus} to="/modules/customers/add">
      Yeni cari
    </ButtonLink>
  );
  const wizard = usePartyImport();
  const actions = (
    <>
      {wizard.button}
      {add}
    </>
  );
  return (
    <Page title="Cariler" description="Müşterileriniz ve tedarikçileriniz" actions={actions}>
      <List
        route={partiesApi.listParties}
        label="Cariler"
        fullExport={partyExportApi.exportParties}
        columns={COLUMNS}
        rowHref={({ id }) => `/modules/customers/${id}`}
        search="Unvan, kod, vergi no, il"
        filters={filters}
        empty={{
          icon: Users,
          title: 'Henüz cari yok',
          description: 'Fatura kesmek için önce müşterinizi ya da tedarikçinizi ekleyin.',
          action: actions,
        }}
      />
      {wizard.dialog}
    </Page>
  );
}
