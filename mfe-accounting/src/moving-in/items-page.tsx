import { movingInApi, OpeningItemKind } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, Balance, Blank, ImportButton, List, Page, PageTabs, type ListColumn } from '@ta/ui';
import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { PartyLink } from '../links';
import { ConfirmedButton } from '../month-end/confirmed-button';
import { ITEM_IMPORTS, itemsHref, MOVING_IN } from './paths';
import { WithdrawButton } from './withdraw-button';

type ItemColumn = ListColumn<typeof movingInApi.listOpeningItems>;

const NUMBER: ItemColumn = { header: 'Numara', from: 'sm', cell: ({ number }) => number };

const columnsOf = (kind: OpeningItemKind): ItemColumn[] => [
  {
    header: 'Cari',
    grow: true,
    cell: ({ partyId, partyName }) => <PartyLink id={partyId} name={partyName} />,
  },
  ...(kind === 'balance' ? [] : [NUMBER]),
  { header: 'Hesap', from: 'md', cell: ({ account }) => account },
  { header: 'Vade', from: 'md', cell: ({ dueDate }) => formatDate(dueDate) },
  { header: 'Döviz', from: 'lg', cell: ({ currency }) => (currency === 'TRY' ? <Blank /> : currency) },
  {
    header: 'Döviz tutarı',
    numeric: true,
    from: 'lg',
    cell: ({ currency, amount }) =>
      currency === 'TRY' ? <Blank /> : <Amount plain value={amount.replace('-', '')} />,
  },
  { header: 'Tutar', numeric: true, cell: ({ lira }) => <Balance value={lira} /> },
  {
    header: 'İşlem',
    numeric: true,
    exported: [],
    cell: ({ id, partyName, number }) => (
      <ConfirmedButton
        danger
        route={movingInApi.withdrawOpeningItem}
        args={{ params: { id } }}
        label="Geri al"
        question="Bu devir geri alınsın mı?"
        done="Devir geri alındı"
        look={{ size: 'sm', variant: 'ghost' }}
      >
        {partyName}
        {number && `, ${number}`} için devir tarihine ters kayıt atılır. Bu tutardan düşülmüş bir ödeme varsa
        carinin hesabında kalır.
      </ConfirmedButton>
    ),
  },
];

export function OpeningItemsPage(): ReactNode {
  const kind = OpeningItemKind.catch('balance').parse(useParams().kind);
  const spec = ITEM_IMPORTS[kind];
  return (
    <Page
      title="Devir kayıtları"
      description="Dosyalarınızdan aktarılan satırlar, devir tarihindeki tutarlarıyla"
      back={{ to: MOVING_IN, label: "Excel'den taşının" }}
      actions={
        <>
          <WithdrawButton kind={kind} label="Tümünü geri al" question={`${spec.title} geri alınsın mı?`} />
          <ImportButton spec={spec} variant="primary" />
        </>
      }
    >
      <PageTabs
        label="Devir kayıtları"
        pages={OpeningItemKind.options.map((each) => ({
          to: itemsHref(each),
          title: ITEM_IMPORTS[each].title,
        }))}
      />
      <List
        key={kind}
        route={movingInApi.listOpeningItems}
        fixed={{ query: { kind } }}
        label={spec.title}
        columns={columnsOf(kind)}
        search="Cari ya da belge numarası"
        empty={{
          icon: FileUp,
          title: 'Henüz aktarılmış satır yok',
          description: 'Excel ya da CSV dosyanızı yükleyin; kaydetmeden önce ne olacağını görürsünüz.',
        }}
      />
    </Page>
  );
}
