import { moneyTransfersApi, type MoneyTransfer } from '@ta/contracts';
import { formatDate } from '@ta/domain';
import { Amount, Card, Facts, Loaded, Page, TextLink, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { MONEY_ACCOUNTS, moneyAccountHref } from '../treasury/paths';
import { RecordLayout } from '../treasury/record-layout';
import { ReversalNotice, ReverseButton } from '../treasury/reversal';

export function TransferPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(moneyTransfersApi.getMoneyTransfer, { params: { id } })}>
      {(transfer) => (
        <Page
          title={`Virman ${transfer.number}`}
          back={{ to: `${MONEY_ACCOUNTS}?tab=transfers`, label: 'Virmanlar' }}
          actions={
            <ReverseButton
              route={moneyTransfersApi.reverseMoneyTransfer}
              record={transfer}
              effect="Para, komisyonuyla birlikte çıktığı hesaba döner."
            />
          }
        >
          <ReversalNotice reversal={transfer.reversal} />
          <RecordLayout id={id} side={<Details transfer={transfer} />} />
        </Page>
      )}
    </Loaded>
  );
}

function Details({ transfer: { from, to, commission, date, note } }: { transfer: MoneyTransfer }): ReactNode {
  return (
    <Card>
      <Amount
        value={from.amount}
        currency={from.currency}
        className="mb-3 block text-2xl font-semibold tracking-tight"
      />
      <Facts
        facts={[
          ['Tarih', formatDate(date)],
          ['Çıkan hesap', <TextLink to={moneyAccountHref(from.accountId)}>{from.name}</TextLink>],
          ['Giren hesap', <TextLink to={moneyAccountHref(to.accountId)}>{to.name}</TextLink>],
          ['Komisyon', <Amount blankIfZero value={commission} currency={from.currency} />],
          ['Giren tutar', <Amount value={to.amount} currency={to.currency} />],
          ['Açıklama', note],
        ]}
      />
    </Card>
  );
}
