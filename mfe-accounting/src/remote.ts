import { defineRemote } from '@ta/module-kit';
import { AssetListPage } from './assets/asset-list-page';
import { AssetPage } from './assets/asset-page';
import { AccountPage } from './chart/account-page';
import { ChartPage } from './chart/chart-page';
import { ChequeListPage } from './cheques/cheque-list-page';
import { RatesPage } from './currency/rates-page';
import { ExpenseListPage } from './expenses/expense-list-page';
import { ExpensePage } from './expenses/expense-page';
import { MoneyAccountPage } from './money-accounts/money-account-page';
import { MoneyAccountsPage } from './money-accounts/money-accounts-page';
import { TransferPage } from './transfers/transfer-page';
import { EntryPage } from './journal/entry-page';
import { JournalPage } from './journal/journal-page';
import { PartyStatement } from './journal/statement-list';
import { MonthEndPage } from './month-end/month-end-page';
import { CashFigure, ReceivablesFigure } from './overview/key-figures';
import { OverviewPage } from './overview/overview-page';
import { PaymentListPage } from './payments/payment-list-page';
import { PaymentPage } from './payments/payment-page';
import { AgeingPage } from './reports/ageing-page';
import { TrialBalancePage } from './reports/trial-balance-page';
import styles from './styles.css';
import { YearEndPage } from './year-end/year-end-page';

export default defineRemote({
  name: 'accounting',
  styles,
  pages: {
    '/modules/accounting': OverviewPage,
    '/modules/accounting/payments': PaymentListPage,
    '/modules/accounting/payments/:id': PaymentPage,
    '/modules/accounting/cheques': ChequeListPage,
    '/modules/accounting/money-accounts': MoneyAccountsPage,
    '/modules/accounting/money-accounts/:id': MoneyAccountPage,
    '/modules/accounting/transfers/:id': TransferPage,
    '/modules/accounting/expenses': ExpenseListPage,
    '/modules/accounting/expenses/:id': ExpensePage,
    '/modules/accounting/rates': RatesPage,
    '/modules/accounting/ageing': AgeingPage,
    '/modules/accounting/journal-entries': JournalPage,
    '/modules/accounting/journal-entries/:id': EntryPage,
    '/modules/accounting/account-balances': TrialBalancePage,
    '/modules/accounting/month-end': MonthEndPage,
    '/modules/accounting/year-end': YearEndPage,
    '/modules/accounting/fixed-assets': AssetListPage,
    '/modules/accounting/fixed-assets/:id': AssetPage,
    '/modules/accounting/chart-of-accounts': ChartPage,
    '/modules/accounting/chart-of-accounts/:id': AccountPage,
  },
  contributions: { cash: CashFigure, receivables: ReceivablesFigure, statement: PartyStatement },
});
