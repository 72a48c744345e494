import { moneyTransfersApi } from '@ta/contracts';
import { Amount, List, type ListColumn } from '@ta/ui';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { DATE_COLUMN, NUMBER_COLUMN } from '../treasury/columns';
import { transferHref } from '../treasury/paths';
import { RowTitle } from '../treasury/reversal';

const COLUMNS: ListColumn<typeof moneyTransfersApi.listMoneyTransfers>[] = [
  DATE_COLUMN,
  NUMBER_COLUMN,
  {
    header: 'Hesaplar',
    grow: true,
    link: true,
    cell: (transfer) => (
      <RowTitle record={transfer}>
        {transfer.from.name} → {transfer.to.name}
        {transfer.note && <span className="ml-2 font-normal text-muted">{transfer.note}</span>}
      </RowTitle>
    ),
  },
  {
    header: 'Çıkan',
    numeric: true,
    cell: ({ from }) => <Amount value={from.amount} currency={from.currency} />,
  },
  {
    header: 'Komisyon',
    numeric: true,
    from: 'md',
    cell: ({ commission, from }) => <Amount blankIfZero value={commission} currency={from.currency} />,
  },
  {
    header: 'Giren',
    numeric: true,
    from: 'md',
    cell: ({ to }) => <Amount value={to.amount} currency={to.currency} />,
  },
];

export function TransferList(): ReactNode {
  return (
    <List
      route={moneyTransfersApi.listMoneyTransfers}
      label="Virmanlar"
      columns={COLUMNS}
      rowHref={({ id }) => transferHref(id)}
      search="Hesap, numara ya da açıklama"
      dates
      empty={{
        icon: ArrowLeftRight,
        title: 'Henüz virman yok',
        description:
          "Bankaya para yatırmak, POS'taki parayı hesaba geçirmek ve döviz bozdurmak birer virmandır.",
      }}
    />
  );
}
