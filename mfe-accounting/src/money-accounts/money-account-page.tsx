import {
  ENTRY_KIND_NAMES,
  MONEY_ACCOUNT_KIND_NAMES,
  moneyAccountsApi,
  type MoneyAccount,
} from '@ta/contracts';
import { formatDate, formatIban, formatMoney, formatNumber, type CurrencyCode } from '@ta/domain';
import { Amount, Badge, ButtonLink, isZero, List, Loaded, Page, useApiQuery, type ListColumn } from '@ta/ui';
import { ListChecks, Pencil, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { DocumentLink, entryHref } from '../links';
import { TransferButton } from '../transfers/transfer-dialog';
import { DATE_COLUMN } from '../treasury/columns';
import { DialogButton } from '../treasury/dialog-button';
import { bankStatementHref, MONEY_ACCOUNTS } from '../treasury/paths';
import { EditAccountDialog, OpeningDialog } from './account-dialogs';
import { AccountBalance } from './money-accounts-page';

type LineColumn = ListColumn<typeof moneyAccountsApi.getMoneyAccountStatement>;

function columnsIn(currency: CurrencyCode): LineColumn[] {
  const side = (header: string, key: 'debit' | 'credit'): LineColumn => ({
    header,
    numeric: true,
    from: 'sm',
    cell: (line) => <Amount blankIfZero currency={currency} value={line[key]} />,
    footer: (totals) => <Amount currency={currency} value={totals[key]} />,
  });
  return [
    DATE_COLUMN,
    { header: 'İşlem', from: 'lg', cell: ({ kind }) => ENTRY_KIND_NAMES[kind] },
    {
      header: 'Açıklama',
      grow: true,
      link: true,
      cell: ({ description, date, debit, credit }) => (
        <>
          {description}
          <span className="block pb-1 text-xs font-normal text-muted sm:hidden">
            {formatDate(date)} · <Amount currency={currency} value={isZero(debit) ? `-${credit}` : debit} />
          </span>
        </>
      ),
      footer: ({ opening }) =>
        isZero(opening) ? (
          'Toplam'
        ) : (
          <>
            Devir: <Amount currency={currency} value={opening} />
          </>
        ),
    },
    { header: 'Belge', from: 'xl', cell: ({ source }) => <DocumentLink source={source} /> },
    side('Giren', 'debit'),
    side('Çıkan', 'credit'),
    {
      header: 'Bakiye',
      numeric: true,
      cell: ({ balance }) => (
        <Amount currency={currency} value={balance} className={balance.startsWith('-') ? 'text-bad' : ''} />
      ),
      footer: ({ closing }) => <Amount currency={currency} value={closing} />,
    },
  ];
}

export function MoneyAccountPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(moneyAccountsApi.getMoneyAccount, { params: { id } })}>
      {(account) => (
        <Page
          title={account.name}
          badge={account.isArchived && <Badge tone="warn">Arşivde</Badge>}
          description={<Summary account={account} />}
          back={{ to: MONEY_ACCOUNTS, label: 'Kasa ve banka' }}
          actions={<Actions account={account} />}
        >
          <List
            route={moneyAccountsApi.getMoneyAccountStatement}
            fixed={{ params: { id } }}
            label="Hesap hareketleri"
            columns={columnsIn(account.currency)}
            rowHref={({ entryId }) => entryHref(entryId)}
            dates
            empty={{
              icon: ScrollText,
              title: 'Bu hesapta henüz hareket yok',
              description: 'Hesapta zaten para varsa açılış bakiyesini girerek başlayın.',
            }}
          />
        </Page>
      )}
    </Loaded>
  );
}

function Summary({ account }: { account: MoneyAccount }): ReactNode {
  const { kind, code, iban, currency, balanceInLira } = account;
  return (
    <>
      {[MONEY_ACCOUNT_KIND_NAMES[kind], code, iban && formatIban(iban)].filter(Boolean).join(' · ')} · Bakiye{' '}
      <span className="text-ink">
        <AccountBalance account={account} />
      </span>
      {currency !== 'TRY' && ` (defterde ${formatMoney(balanceInLira)})`}
    </>
  );
}

function Actions({ account }: { account: MoneyAccount }): ReactNode {
  return (
    <>
      <DialogButton
        route={moneyAccountsApi.changeMoneyAccount}
        icon={Pencil}
        dialog={(close) => <EditAccountDialog account={account} onClose={close} />}
      >
        Düzenle
      </DialogButton>
      {account.kind === 'bank' && (
        <ButtonLink to={bankStatementHref(account.id)} icon={ListChecks}>
          Banka ekstresi
          {account.unmatched > 0 && <Badge tone="warn">{formatNumber(String(account.unmatched))}</Badge>}
        </ButtonLink>
      )}
      {!account.isArchived && (
        <>
          <DialogButton
            route={moneyAccountsApi.setOpeningBalance}
            dialog={(close) => <OpeningDialog account={account} onClose={close} />}
          >
            Açılış bakiyesi
          </DialogButton>
          <TransferButton from={account} />
        </>
      )}
    </>
  );
}
