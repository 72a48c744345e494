import { expensesApi, type Expense } from '@ta/contracts';
import { formatDate, formatMoney, formatPercent } from '@ta/domain';
import { ProjectTag } from '@ta/module-kit';
import { Amount, Card, Facts, Loaded, Page, TextLink, useApiQuery } from '@ta/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { EXPENSES, moneyAccountHref } from '../treasury/paths';
import { RecordLayout } from '../treasury/record-layout';
import { ReversalNotice, ReverseButton } from '../treasury/reversal';

export function ExpensePage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApiQuery(expensesApi.getExpense, { params: { id } })}>
      {(expense) => (
        <Page
          title={`Masraf ${expense.number}`}
          description={expense.description}
          back={{ to: EXPENSES, label: 'Masraflar' }}
          actions={
            <ReverseButton
              route={expensesApi.reverseExpense}
              record={expense}
              effect="Gider ve KDV geri alınır, para hesaba döner."
            />
          }
        >
          <ProjectTag id={expense.projectId} />
          <ReversalNotice reversal={expense.reversal} />
          <RecordLayout id={id} side={<Details expense={expense} />} />
        </Page>
      )}
    </Loaded>
  );
}

function Details({ expense }: { expense: Expense }): ReactNode {
  return (
    <Card>
      <Amount value={expense.amount} className="mb-3 block text-2xl font-semibold tracking-tight" />
      <Facts
        facts={[
          ['Tarih', formatDate(expense.date)],
          ['Matrah', formatMoney(expense.net)],
          [`KDV ${formatPercent(expense.vatRate)}`, formatMoney(expense.vat)],
          ['Gider hesabı', `${expense.expenseAccount} ${expense.expenseAccountName}`],
          [
            'Ödenen hesap',
            <TextLink to={moneyAccountHref(expense.accountId)}>{expense.accountName}</TextLink>,
          ],
          ['Fiş no', expense.receiptNumber],
        ]}
      />
    </Card>
  );
}
