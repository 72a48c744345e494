import { allOf, balancesApi, partiesApi, type Party } from '@ta/contracts';
import { useSlot } from '@ta/module-kit';
import {
  Amount,
  ButtonLink,
  Card,
  Facts,
  Figure,
  isZero,
  Loaded,
  Page,
  Tabs,
  useApiQuery,
  useCan,
} from '@ta/ui';
import { FilePlus, HandCoins, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { RoleBadges } from './role-badges';

export function PartyPage(): ReactNode {
  const { id = '' } = useParams();
  const tabs = useSlot('party.tab', { partyId: id });

  return (
    <Loaded query={useApiQuery(partiesApi.getParty, { params: { id } })}>
      {(party) => (
        <Page
          title={party.name}
          badge={<RoleBadges roles={party.roles} />}
          back={{ to: '/modules/customers', label: 'Cariler' }}
          actions={<Actions party={party} />}
        >
          <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_19rem]">
            <div className="flex min-w-0 flex-col gap-2">
              <Balances partyId={id} />
              <Tabs label="Cari hareketleri" tabs={tabs} />
            </div>
            <Details party={party} />
          </div>
        </Page>
      )}
    </Loaded>
  );
}

function Actions({ party: { id, roles } }: { party: Party }): ReactNode {
  const can = useCan();
  const isCustomer = roles.includes('customer');
  return (
    <>
      {can(partiesApi.updateParty) && (
        <>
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
      {can(allOf('sales:view', 'sales:create')) && (
        <ButtonLink
          variant="primary"
          icon={FilePlus}
          to={`/sales/add?partyId=${id}${isCustomer ? '' : '&direction=purchase'}`}
        >
          {isCustomer ? 'Fatura kes' : 'Alış faturası gir'}
        </ButtonLink>
      )}
    </>
  );
}

function Balances({ partyId }: { partyId: string }): ReactNode {
  const { data, isError } = useApiQuery(balancesApi.getPartyBalance, { params: { id: partyId } });
  const side = (amount: string): string => (amount.startsWith('-') ? 'Siz ödeyeceksiniz' : 'Tahsil edilecek');
  return (
    <div className="grid grid-cols-2 gap-3">
      <Figure
        label="Bakiye"
        failed={isError}
        value={data && <Amount value={data.balance.replace('-', '')} />}
        hint={data && (isZero(data.balance) ? 'Borcu ya da alacağı yok' : side(data.balance))}
      />
      <Figure
        label="Vadesi geçen"
        failed={isError}
        value={
          data && (
            <Amount
              value={data.overdue.replace('-', '')}
              className={isZero(data.overdue) ? undefined : 'text-warn'}
            />
          )
        }
        hint={data && (isZero(data.overdue) ? 'Gecikme yok' : side(data.overdue))}
      />
    </div>
  );
}

function Details({ party }: { party: Party }): ReactNode {
  const { street, district, city } = party.address;
  return (
    <Card title="Cari bilgileri">
      <Facts
        facts={[
          ['Kod', party.code],
          [party.taxNumber?.length === 11 ? 'T.C. kimlik no' : 'Vergi no', party.taxNumber],
          ['Vergi dairesi', party.taxOffice],
          ['Vade', party.paymentTermDays === 0 ? 'Peşin' : `${party.paymentTermDays} gün`],
          ['Telefon', party.phone],
          ['E-posta', party.email],
          ['Adres', [street, [district, city].filter(Boolean).join(' / ')].filter(Boolean).join('\n')],
          ['Not', party.note],
        ]}
      />
    </Card>
  );
}
