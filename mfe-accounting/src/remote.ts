import { defineRemote, lazyExport } from '@ta/module-kit';
import { CashFigure, ReceivablesFigure } from './overview/key-figures';
import styles from './styles.css';

export default defineRemote({
  name: 'accounting',
  styles,
  pages: {
    '/modules/accounting': lazyExport(() => import('./overview/overview-page'), 'OverviewPage'),
    '/modules/accounting/payments': lazyExport(
      () => import('./payments/payment-list-page'),
      'PaymentListPage',
    ),
    '/modules/accounting/payments/:id': lazyExport(() => import('./payments/payment-page'), 'PaymentPage'),
    '/modules/accounting/cheques': lazyExport(() => import('./cheques/cheque-list-page'), 'ChequeListPage'),
    '/modules/accounting/money-accounts': lazyExport(
      () => import('./money-accounts/money-accounts-page'),
      'MoneyAccountsPage',
    ),
    '/modules/accounting/money-accounts/:id': lazyExport(
      () => import('./money-accounts/money-account-page'),
      'MoneyAccountPage',
    ),
    '/modules/accounting/money-accounts/:id/statement': lazyExport(
      () => import('./bank-statements/bank-statement-page'),
      'BankStatementPage',
    ),
    '/modules/accounting/transfers/:id': lazyExport(
      () => import('./transfers/transfer-page'),
      'TransferPage',
    ),
    '/modules/accounting/expenses': lazyExport(
      () => import('./expenses/expense-list-page'),
      'ExpenseListPage',
    ),
    '/modules/accounting/expenses/:id': lazyExport(() => import('./expenses/expense-page'), 'ExpensePage'),
    '/modules/accounting/rates': lazyExport(() => import('./currency/rates-page'), 'RatesPage'),
    '/modules/accounting/ageing': lazyExport(() => import('./reports/ageing-page'), 'AgeingPage'),
    '/modules/accounting/journal-entries': lazyExport(() => import('./journal/journal-page'), 'JournalPage'),
    '/modules/accounting/journal-entries/add': lazyExport(
      () => import('./journal/add-entry-page'),
      'AddEntryPage',
    ),
    '/modules/accounting/chart-of-accounts/add': lazyExport(
      () => import('./chart/add-account-page'),
      'AddAccountPage',
    ),
    '/modules/accounting/general-ledger': lazyExport(
      () => import('./reports/general-ledger-page'),
      'GeneralLedgerPage',
    ),
    '/modules/accounting/posting-rules': lazyExport(
      () => import('./chart/posting-rules-page'),
      'PostingRulesPage',
    ),
    '/modules/accounting/balance-sheet': lazyExport(
      () => import('./statements/statement-pages'),
      'BalanceSheetPage',
    ),
    '/modules/accounting/income-statement': lazyExport(
      () => import('./statements/statement-pages'),
      'IncomeStatementPage',
    ),
    '/modules/accounting/cash-flow': lazyExport(() => import('./statements/statement-pages'), 'CashFlowPage'),
    '/modules/accounting/vat': lazyExport(() => import('./statements/vat-page'), 'VatPage'),
    '/modules/accounting/vat/lines': lazyExport(() => import('./statements/vat-lines-page'), 'VatLinesPage'),
    '/modules/accounting/cash-forecast': lazyExport(
      () => import('./statements/forecast-page'),
      'ForecastPage',
    ),
    '/modules/accounting/cash-forecast/items': lazyExport(
      () => import('./statements/forecast-items-page'),
      'ForecastItemsPage',
    ),
    '/modules/accounting/ageing/items': lazyExport(
      () => import('./reports/ageing-items-page'),
      'AgeingItemsPage',
    ),
    '/modules/accounting/lines': lazyExport(() => import('./statements/lines-page'), 'LinesPage'),
    '/modules/accounting/journal-entries/:id': lazyExport(() => import('./journal/entry-page'), 'EntryPage'),
    '/modules/accounting/account-balances': lazyExport(
      () => import('./reports/trial-balance-page'),
      'TrialBalancePage',
    ),
    '/modules/accounting/month-end': lazyExport(() => import('./month-end/month-end-page'), 'MonthEndPage'),
    '/modules/accounting/year-end': lazyExport(() => import('./year-end/year-end-page'), 'YearEndPage'),
    '/modules/accounting/moving-in': lazyExport(() => import('./moving-in/moving-in-page'), 'MovingInPage'),
    '/modules/accounting/moving-in/:kind': lazyExport(
      () => import('./moving-in/items-page'),
      'OpeningItemsPage',
    ),
    '/modules/accounting/fixed-assets': lazyExport(() => import('./assets/asset-list-page'), 'AssetListPage'),
    '/modules/accounting/fixed-assets/:id': lazyExport(() => import('./assets/asset-page'), 'AssetPage'),
    '/modules/accounting/chart-of-accounts': lazyExport(() => import('./chart/chart-page'), 'ChartPage'),
    '/modules/accounting/chart-of-accounts/:id': lazyExport(
      () => import('./chart/account-page'),
      'AccountPage',
    ),
  },
  contributions: {
    cash: CashFigure,
    receivables: ReceivablesFigure,
    statement: lazyExport(() => import('./journal/statement-list'), 'PartyStatement'),
  },
});
