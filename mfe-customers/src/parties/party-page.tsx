import { MAY_CREATE_INVOICES, partiesApi, type Party } from '@ta/contracts';
import { useSlot } from '@ta/module-kit';
import { ButtonLink, Loaded, Page, Tabs, useApiQuery, useCan } from '@ta/ui';
import { HandCoins, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { ActivityList } from '../activities/activity-list';
import { OpportunityList } from '../opportunities/opportunity-list';
import { ArchiveButton, ArchivedNotice } from './archiving';
import { ContactsCard } from './contacts-card';
import { DetailsCard } from './details-card';
import { NewDocuments } from './new-documents';
import { PartyFigures } from './party-figures';
import { RoleBadges } from './role-badges';

export function PartyPage(): ReactNode {
  const { id = '' } = useParams();
  const tabs = [
    ...useSlot('party.tab', { partyId: id }),
    { id: 'activities', title: 'Görüşmeler', content: <ActivityList subject={{ partyId: id }} /> },
    { id: 'opportunities', title: 'Fırsatlar', content: <OpportunityList partyId={id} /> },
  ];

  return (
    <Loaded query={useApiQuery(partiesApi.getParty, { params: { id } })}>
      {(party) => (
        <Page
          title={party.name}
          badge={<RoleBadges roles={party.roles} />}
          back={{ to: '/modules/customers', label: 'Cariler' }}
          actions={<Actions party={party} />}
        >
          {party.archived && <ArchivedNotice party={party} />}
          <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_19rem]">
            <div className="flex min-w-0 flex-col gap-2">
              <PartyFigures party={party} />
              <Tabs label="Cari hareketleri" tabs={tabs} />
            </div>
            <div className="flex min-w-0 flex-col gap-4">
              <DetailsCard party={party} />
              <ContactsCard party={party} />
            </div>
          </div>
        </Page>
      )}
    </Loaded>
  );
}

function Actions({ party }: { party: Party }): ReactNode {
  const { id, roles, archived } = party;
  const can = useCan();
  const isCustomer = roles.includes('customer');
  return (
    <>
      {can(partiesApi.updateParty) && (
        <>
          {!archived && <ArchiveButton party={party} />}
          <ButtonLink icon={Pencil} to={`/modules/customers/edit/${id}`}>
            Düzenle
          </ButtonLink>
          <ButtonLink
            icon={HandCoins}
            to={`/modules/customers/payment?partyId=${id}&direction=${isCustomer ? 'in' : 'out'}`}
          >
            {isCustomer ? 'Tahsilat al' : 'Ödeme yap'}
          </ButtonLink>
        </>
      )}
      {!archived && can(MAY_CREATE_INVOICES) && <NewDocuments party={party} />}
    </>
  );
}
