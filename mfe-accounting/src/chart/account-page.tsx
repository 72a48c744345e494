import { ledgerApi } from '@ta/contracts';
import { Balance, Loaded, Page, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { AccountStatement } from '../journal/statement-list';
import { ACCOUNTING } from '../links';

export function AccountPage(): ReactNode {
  const { id: code = '' } = useParams();
  return (
    <Loaded query={useApiQuery(ledgerApi.getAccount, { params: { code } })}>
      {(account) => (
        <Page
          title={`${account.code} ${account.name}`}
          description={
            <>
              Hesap dökümü (muavin) · Güncel bakiye <Balance value={account.balance} />
            </>
          }
          back={{ to: `${ACCOUNTING}/chart-of-accounts`, label: 'Hesap planı' }}
        >
          <AccountStatement code={code} />
        </Page>
      )}
    </Loaded>
  );
}
