import {
  bookExportsApi,
  chartApi,
  ledgerApi,
  needsParty,
  PeriodQuery,
  RenameAccountInput,
  type Account,
} from '@ta/contracts';
import {
  Balance,
  Button,
  ButtonLink,
  ExportMenu,
  Loaded,
  Page,
  TextField,
  useApi,
  useApiQuery,
  useCan,
  useUrlState,
} from '@ta/ui';
import { Pencil, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { AccountStatement } from '../journal/statement-list';
import { ACCOUNTING } from '../links';
import { FormDialog } from '../treasury/form-dialog';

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
          actions={<AccountActions account={account} />}
        >
          <AccountStatement code={code} />
        </Page>
      )}
    </Loaded>
  );
}

function AccountActions({ account: { code, name, isPostable } }: { account: Account }): ReactNode {
  const api = useApi();
  const can = useCan();
  const [url] = useUrlState();
  const [isRenaming, setRenaming] = useState(false);
  const level = code.split('.').length - 1;
  // Parties and money accounts are kept on their own screens.
  const isOwn = isPostable && !needsParty(code) && !/^10[028]/.test(code);
  return (
    <>
      {isOwn && level > 0 && can(chartApi.renameAccount) && (
        <Button icon={Pencil} onClick={() => setRenaming(true)}>
          Adını değiştir
        </Button>
      )}
      {isOwn && level < 2 && can(chartApi.createAccount) && (
        <ButtonLink icon={Plus} to={`${ACCOUNTING}/chart-of-accounts/add?parent=${code}`}>
          Alt hesap aç
        </ButtonLink>
      )}
      <ExportMenu
        route={bookExportsApi.exportGeneralLedger}
        args={{ query: { ...PeriodQuery.safeParse(url).data, account: code } }}
        name={`Muavin ${code}`}
      />
      {isRenaming && (
        <FormDialog
          title={`${code} hesabının adı`}
          schema={RenameAccountInput}
          defaultValues={{ name }}
          save={(body, options) => api(chartApi.renameAccount, { params: { code }, body }, options)}
          done="Hesabın adı değişti"
          onClose={() => setRenaming(false)}
        >
          <TextField name="name" label="Hesap adı" maxLength={120} autoFocus />
        </FormDialog>
      )}
    </>
  );
}
