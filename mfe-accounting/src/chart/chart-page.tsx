import { chartApi, type Account } from '@ta/contracts';
import {
  Balance,
  Blank,
  Card,
  cx,
  ExportableTable,
  EmptyState,
  Loaded,
  ButtonLink,
  useCan,
  SearchBox,
  Segmented,
  Toolbar,
  useUrlState,
  type Column,
} from '@ta/ui';
import { Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { amountColumn } from '../journal/ledger-columns';
import { accountHref, ACCOUNTING } from '../links';
import { SectionPage } from '../section-page';
import { isUsed, matchAccounts, useAccounts } from './account-field';

/** By the length of the code. */
const BY_DEPTH: Record<number, string> = {
  1: 'font-semibold',
  2: 'font-medium sm:pl-4',
  3: 'font-normal sm:pl-8',
  6: 'font-normal sm:pl-12',
  10: 'font-normal sm:pl-16',
};

const SCOPES = [
  { value: '', label: 'Tüm hesaplar' },
  { value: 'used', label: 'Hareket görenler' },
];

const COLUMNS: Column<Account>[] = [
  { header: 'Kod', cell: ({ code }) => <span className="text-muted tabular-nums">{code}</span> },
  {
    header: 'Hesap',
    grow: true,
    link: true,
    cell: ({ code, name }) => <span className={BY_DEPTH[code.length]}>{name}</span>,
  },
  amountColumn('Borç', 'debit', 'md'),
  amountColumn('Alacak', 'credit', 'md'),
  {
    header: 'Bakiye',
    numeric: true,
    cell: (account) => (isUsed(account) ? <Balance plain value={account.balance} /> : <Blank />),
  },
];

/** The matching accounts, with the groups and classes above them and all that is below them. */
function narrow(accounts: Account[], q: string): Account[] {
  const matches = matchAccounts(accounts, q);
  return accounts.filter(({ code }) =>
    matches.some((match) => match.code.startsWith(code) || code.startsWith(match.code)),
  );
}

export function ChartPage(): ReactNode {
  const [{ q = '', scope }, updateUrl] = useUrlState();
  const onlyUsed = scope === 'used';
  return (
    <SectionPage
      section="books"
      actions={
        useCan()(chartApi.createAccount) && (
          <ButtonLink variant="primary" icon={Plus} to={`${ACCOUNTING}/chart-of-accounts/add`}>
            Yeni alt hesap
          </ButtonLink>
        )
      }
      title="Hesap planı"
      description="Tekdüzen Hesap Planı ve hesapların güncel bakiyeleri"
    >
      <Card flush>
        <Toolbar>
          <SearchBox
            placeholder="Hesap kodu ya da adı"
            value={q}
            onChange={(text) => updateUrl({ q: text })}
          />
          <Segmented
            label="Gösterilen hesaplar"
            choices={SCOPES}
            value={onlyUsed ? 'used' : ''}
            onChange={(value) => updateUrl({ scope: value })}
          />
        </Toolbar>
        <Loaded query={useAccounts()}>
          {({ items }) => <Chart accounts={narrow(onlyUsed ? items.filter(isUsed) : items, q)} />}
        </Loaded>
      </Card>
    </SectionPage>
  );
}

function Chart({ accounts }: { accounts: Account[] }): ReactNode {
  if (accounts.length === 0) {
    return (
      <EmptyState
        icon={SearchX}
        title="Eşleşen hesap yok"
        description="Aramayı değiştirin ya da tüm hesapları gösterin."
      />
    );
  }
  return (
    <ExportableTable
      tall
      label="Hesap planı"
      columns={COLUMNS}
      rows={accounts}
      rowKey={({ code }) => code}
      rowHref={({ code }) => accountHref(code)}
      rowClassName={({ code }) => cx(code.length === 1 && 'bg-raised font-semibold')}
    />
  );
}
