import {
  MONEY_ACCOUNT_KIND_NAMES,
  MoneyAccountKind,
  moneyAccountsApi,
  type MoneyAccount,
} from '@ta/contracts';
import { formatIban, formatMoney, formatNumber, money, sumBy } from '@ta/domain';
import {
  Amount,
  Badge,
  Blank,
  Card,
  ExportableTable,
  Figure,
  FigureRow,
  isZero,
  Loaded,
  Notice,
  Page,
  Tabs,
  TextLink,
  useApiQuery,
  type Column,
} from '@ta/ui';
import { CreditCard, Landmark, Plus, Sigma, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { TransferButton } from '../transfers/transfer-dialog';
import { TransferList } from '../transfers/transfer-list';
import { DialogButton } from '../treasury/dialog-button';
import { bankStatementHref, moneyAccountHref } from '../treasury/paths';
import { NewAccountDialog } from './account-dialogs';

const ICONS = { cash: Wallet, bank: Landmark, pos: CreditCard };

const COLUMNS: Column<MoneyAccount>[] = [
  {
    header: 'Hesap',
    exported: [
      { header: 'Hesap', cell: ({ name }) => name },
      {
        header: 'Durum',
        cell: ({ isDefault, isArchived }) => (isArchived ? 'Arşivde' : isDefault && 'Varsayılan'),
      },
    ],
    grow: true,
    cell: ({ name, isDefault, isArchived }) => (
      <>
        <span className="mr-2">{name}</span>
        {isDefault && (
          <span className="hidden sm:inline">
            <Badge>Varsayılan</Badge>
          </span>
        )}
        {isArchived && <Badge tone="warn">Arşivde</Badge>}
      </>
    ),
  },
  { header: 'Tür', from: 'sm', cell: ({ kind }) => MONEY_ACCOUNT_KIND_NAMES[kind] },
  {
    header: 'Hesap kodu',
    from: 'md',
    cell: ({ code }) => <span className="text-muted tabular-nums">{code}</span>,
  },
  {
    header: 'IBAN',
    from: 'xl',
    cell: ({ iban }) =>
      iban ? <span className="text-muted tabular-nums">{formatIban(iban)}</span> : <Blank />,
  },
  {
    header: 'Ekstre',
    from: 'sm',
    cell: ({ id, kind, unmatched }) =>
      kind === 'bank' ? (
        <TextLink to={bankStatementHref(id)}>
          {unmatched > 0 ? `${formatNumber(String(unmatched))} hareket bekliyor` : 'Ekstreyi aç'}
        </TextLink>
      ) : (
        <Blank />
      ),
  },
  { header: 'Bakiye', numeric: true, cell: (account) => <AccountBalance account={account} /> },
  {
    header: 'TL karşılığı',
    numeric: true,
    from: 'md',
    cell: ({ balanceInLira }) => <Amount value={balanceInLira} className="text-muted" />,
  },
];

export function AccountBalance({ account: { balance, currency } }: { account: MoneyAccount }): ReactNode {
  return (
    <Amount
      value={balance}
      currency={currency}
      className={balance.startsWith('-') ? 'font-medium text-bad' : 'font-medium'}
    />
  );
}

export function MoneyAccountsPage(): ReactNode {
  const query = useApiQuery(moneyAccountsApi.listMoneyAccounts, {});
  const totalOf = (kind?: MoneyAccountKind): ReactNode => {
    const accounts = query.data?.items.filter((account) => !kind || account.kind === kind);
    return (
      accounts && <Amount value={money.format(sumBy(accounts, (each) => money.parse(each.balanceInLira)))} />
    );
  };
  const accounts = (
    <Card flush>
      <Loaded query={query}>
        {({ items, unassigned }) => (
          <>
            <ExportableTable
              label="Hesaplar"
              columns={COLUMNS}
              rows={items}
              rowHref={({ id }) => moneyAccountHref(id)}
            />
            {!isZero(unassigned) && (
              <Notice tone="info" className="m-3">
                100, 102 ve 108 hesaplarında, yevmiye fişiyle bu hesapların dışına yazılmış{' '}
                {formatMoney(unassigned)} daha var.
              </Notice>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );

  return (
    <Page
      title="Kasa ve banka"
      description="Kasalarınız, banka hesaplarınız ve POS cihazlarınız"
      actions={
        <>
          <DialogButton
            route={moneyAccountsApi.createMoneyAccount}
            icon={Plus}
            link="add"
            dialog={(close) => <NewAccountDialog onClose={close} />}
          >
            Yeni hesap
          </DialogButton>
          <TransferButton link="transfer" />
        </>
      }
    >
      <FigureRow>
        {MoneyAccountKind.options.map((kind) => (
          <Figure
            key={kind}
            label={MONEY_ACCOUNT_KIND_NAMES[kind]}
            icon={ICONS[kind]}
            value={totalOf(kind)}
            failed={query.isError}
          />
        ))}
        <Figure label="Toplam" icon={Sigma} value={totalOf()} failed={query.isError} />
      </FigureRow>
      <Tabs
        label="Kasa ve banka"
        tabs={[
          { id: 'accounts', title: 'Hesaplar', content: accounts },
          { id: 'transfers', title: 'Virmanlar', content: <TransferList /> },
        ]}
      />
    </Page>
  );
}
