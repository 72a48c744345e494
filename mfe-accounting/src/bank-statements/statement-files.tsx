import { bankStatementsApi, type BankStatement, type MoneyAccount } from '@ta/contracts';
import { formatDate, formatNumber } from '@ta/domain';
import { Amount, Blank, ConfirmDialog, List, useCommand, type ListColumn } from '@ta/ui';
import { FileSpreadsheet } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../treasury/dialog-button';

export function StatementFiles({ account: { id, currency } }: { account: MoneyAccount }): ReactNode {
  const columns: ListColumn<typeof bankStatementsApi.listBankStatements>[] = [
    { header: 'Dosya', grow: true, cell: ({ fileName }) => fileName },
    { header: 'Dönem', from: 'sm', cell: ({ from, to }) => `${formatDate(from)} – ${formatDate(to)}` },
    { header: 'Yeni satır', numeric: true, from: 'md', cell: ({ added }) => formatNumber(String(added)) },
    {
      header: 'Kapanış bakiyesi',
      numeric: true,
      cell: ({ closing }) => (closing ? <Amount currency={currency} value={closing} /> : <Blank />),
    },
    {
      header: 'İşlem',
      cell: (statement) => (
        <DialogButton
          size="sm"
          variant="ghost"
          route={bankStatementsApi.deleteBankStatement}
          dialog={(close) => <DeleteDialog statement={statement} onClose={close} />}
        >
          Sil
        </DialogButton>
      ),
    },
  ];
  return (
    <List
      route={bankStatementsApi.listBankStatements}
      fixed={{ params: { id } }}
      label="Yüklenen ekstreler"
      columns={columns}
      empty={{ icon: FileSpreadsheet, title: 'Henüz ekstre yüklenmedi' }}
    />
  );
}

function DeleteDialog({
  statement: { id, fileName, added },
  onClose,
}: {
  statement: BankStatement;
  onClose: () => void;
}): ReactNode {
  const remove = useCommand(bankStatementsApi.deleteBankStatement, onClose);
  return (
    <ConfirmDialog
      danger
      title="Ekstre silinsin mi?"
      confirmLabel="Sil"
      busy={remove.isPending}
      onConfirm={() => remove.mutate({ params: { id } })}
      onClose={onClose}
    >
      {fileName} ile eklenen {formatNumber(String(added))} satır silinir. Defterdeki kayıtlar değişmez.
    </ConfirmDialog>
  );
}
