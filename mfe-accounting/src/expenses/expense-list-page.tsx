import { expensesApi } from '@ta/contracts';
import { Amount, List, Page, type ListColumn } from '@ta/ui';
import { Receipt } from 'lucide-react';
import type { ReactNode } from 'react';
import { DATE_COLUMN, NUMBER_COLUMN } from '../treasury/columns';
import { expenseHref } from '../treasury/paths';
import { RowTitle } from '../treasury/reversal';
import { ExpenseButton } from './expense-dialog';

type ExpenseColumn = ListColumn<typeof expensesApi.listExpenses>;

const figure = (header: string, key: 'net' | 'vat' | 'amount'): ExpenseColumn => ({
  header,
  numeric: true,
  cell: (expense) => (
    <Amount blankIfZero value={expense[key]} className={expense.reversal ? 'text-muted line-through' : ''} />
  ),
  footer: ({ totals }) => <Amount value={totals[key]} />,
});

const COLUMNS: ExpenseColumn[] = [
  DATE_COLUMN,
  NUMBER_COLUMN,
  {
    header: 'Açıklama',
    grow: true,
    link: true,
    cell: (expense) => <RowTitle record={expense}>{expense.description}</RowTitle>,
    footer: () => 'Toplam',
  },
  { header: 'Ödenen hesap', from: 'xl', cell: ({ accountName }) => accountName },
  { ...figure('Matrah', 'net'), from: 'md' },
  { ...figure('KDV', 'vat'), from: 'md' },
  { ...figure('Tutar', 'amount'), sort: 'amount' },
];

export function ExpenseListPage(): ReactNode {
  return (
    <Page
      title="Masraflar"
      description="Fişle peşin ödenen, cari hesap gerektirmeyen giderler"
      actions={<ExpenseButton link="add" />}
    >
      <List
        route={expensesApi.listExpenses}
        label="Masraflar"
        columns={COLUMNS}
        rowHref={({ id }) => expenseHref(id)}
        search="Açıklama ya da fiş numarası"
        dates
        empty={{
          icon: Receipt,
          title: 'Henüz masraf yok',
          description: "Fişin toplamını yazın; KDV'si ayrılır, gideri ve ödemesi birlikte işlenir.",
          action: <ExpenseButton />,
        }}
      />
    </Page>
  );
}
