import { bankStatementImport, bankStatementsApi, moneyAccountsApi, type MoneyAccount } from '@ta/contracts';
import { Card, EmptyState, ImportButton, Loaded, Page, Tabs, useApiQuery } from '@ta/ui';
import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { moneyAccountHref } from '../treasury/paths';
import { BalanceCheck } from './balance-check';
import { LineList } from './line-list';
import { StatementFiles } from './statement-files';

export function BankStatementPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(moneyAccountsApi.getMoneyAccount, { params: { id } })}>
      {(account) => (
        <Page
          title="Banka ekstresi"
          back={{ to: moneyAccountHref(id), label: account.name }}
          actions={
            account.kind === 'bank' &&
            !account.isArchived && (
              <ImportButton
                spec={bankStatementImport}
                options={{ accountId: id }}
                label="Ekstre yükle"
                variant="primary"
              />
            )
          }
        >
          <Statement account={account} />
        </Page>
      )}
    </Loaded>
  );
}

function Statement({ account }: { account: MoneyAccount }): ReactNode {
  return (
    <Loaded query={useApiQuery(bankStatementsApi.getBankStanding, { params: { id: account.id } })}>
      {({ statements, check }) =>
        statements === 0 ? (
          <Card>
            <EmptyState
              icon={Landmark}
              title="Bu hesaba henüz ekstre yüklenmedi"
              description="İnternet şubesinden indirdiğiniz Excel, CSV ya da MT940 dosyasını yükleyin; her hareket için bir kayıt önerilir."
            />
          </Card>
        ) : (
          <>
            <BalanceCheck account={account} check={check} />
            <Tabs
              label="Banka ekstresi"
              tabs={[
                { id: 'lines', title: 'Hareketler', content: <LineList account={account} /> },
                { id: 'files', title: 'Yüklenen ekstreler', content: <StatementFiles account={account} /> },
              ]}
            />
          </>
        )
      }
    </Loaded>
  );
}
