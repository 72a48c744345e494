import { defineRemote } from '@ta/module-kit';
import { AccountPage } from './chart/account-page';
import { ChartPage } from './chart/chart-page';
import { ChequeListPage } from './cheques/cheque-list-page';
import { EntryPage } from './journal/entry-page';
import { JournalPage } from './journal/journal-page';
import { PartyStatement } from './journal/statement-list';
import { CashFigure, ReceivablesFigure } from './overview/key-figures';
import { OverviewPage } from './overview/overview-page';
import { PaymentListPage } from './payments/payment-list-page';
import { PaymentPage } from './payments/payment-page';
import { AgeingPage } from './reports/ageing-page';
import { TrialBalancePage } from './reports/trial-balance-page';
import styles from './styles.css';

export default defineRemote({
  name: 'accounting',
  styles,
  pages: {
    '/modules/accounting': OverviewPage,
    '/modules/accounting/payments': PaymentListPage,
    '/modules/accounting/payments/:id': PaymentPage,
    '/modules/accounting/cheques': ChequeListPage,
    '/modules/accounting/ageing': AgeingPage,
    '/modules/accounting/journal-entries': JournalPage,
    '/modules/accounting/journal-entries/:id': EntryPage,
    '/modules/accounting/account-balances': TrialBalancePage,
    '/modules/accounting/chart-of-accounts': ChartPage,
    '/modules/accounting/chart-of-accounts/:id': AccountPage,
  },
  contributions: { cash: CashFigure, receivables: ReceivablesFigure, statement: PartyStatement },
});
