import { defineRemote } from '@ta/module-kit';
import { AssetListPage } from './assets/asset-list-page';
import { AssetPage } from './assets/asset-page';
import { BankStatementPage } from './bank-statements/bank-statement-page';
import { AccountPage } from './chart/account-page';
import { AddAccountPage } from './chart/add-account-page';
import { ChartPage } from './chart/chart-page';
import { PostingRulesPage } from './chart/posting-rules-page';
import { ChequeListPage } from './cheques/cheque-list-page';
import { RatesPage } from './currency/rates-page';
import { ExpenseListPage } from './expenses/expense-list-page';
import { ExpensePage } from './expenses/expense-page';
import { AddEntryPage } from './journal/add-entry-page';
import { EntryPage } from './journal/entry-page';
import { JournalPage } from './journal/journal-page';
import { PartyStatement } from './journal/statement-list';
import { MoneyAccountPage } from './money-accounts/money-account-page';
import { MoneyAccountsPage } from './money-accounts/money-accounts-page';
import { MonthEndPage } from './month-end/month-end-page';
import { OpeningItemsPage } from './moving-in/items-page';
import { MovingInPage } from './moving-in/moving-in-page';
import { CashFigure, ReceivablesFigure } from './overview/key-figures';
import { OverviewPage } from './overview/overview-page';
import { PaymentListPage } from './payments/payment-list-page';
import { PaymentPage } from './payments/payment-page';
import { AgeingItemsPage } from './reports/ageing-items-page';
import { AgeingPage } from './reports/ageing-page';
import { GeneralLedgerPage } from './reports/general-ledger-page';
import { TrialBalancePage } from './reports/trial-balance-page';
import { ForecastItemsPage } from './statements/forecast-items-page';
import { ForecastPage } from './statements/forecast-page';
import { LinesPage } from './statements/lines-page';
import { BalanceSheetPage, CashFlowPage, IncomeStatementPage } from './statements/statement-pages';
import { VatLinesPage } from './statements/vat-lines-page';
import { VatPage } from './statements/vat-page';
import styles from './styles.css';
import { TransferPage } from './transfers/transfer-page';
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
    '/modules/accounting/money-accounts/:id/statement': BankStatementPage,
    '/modules/accounting/transfers/:id': TransferPage,
    '/modules/accounting/expenses': ExpenseListPage,
    '/modules/accounting/expenses/:id': ExpensePage,
    '/modules/accounting/rates': RatesPage,
    '/modules/accounting/ageing': AgeingPage,
    '/modules/accounting/journal-entries': JournalPage,
    '/modules/accounting/journal-entries/add': AddEntryPage,
    '/modules/accounting/chart-of-accounts/add': AddAccountPage,
    '/modules/accounting/general-ledger': GeneralLedgerPage,
    '/modules/accounting/posting-rules': PostingRulesPage,
    '/modules/accounting/balance-sheet': BalanceSheetPage,
    '/modules/accounting/income-statement': IncomeStatementPage,
    '/modules/accounting/cash-flow': CashFlowPage,
    '/modules/accounting/vat': VatPage,
    '/modules/accounting/vat/lines': VatLinesPage,
    '/modules/accounting/cash-forecast': ForecastPage,
    '/modules/accounting/cash-forecast/items': ForecastItemsPage,
    '/modules/accounting/ageing/items': AgeingItemsPage,
    '/modules/accounting/lines': LinesPage,
    '/modules/accounting/journal-entries/:id': EntryPage,
    '/modules/accounting/account-balances': TrialBalancePage,
    '/modules/accounting/month-end': MonthEndPage,
    '/modules/accounting/year-end': YearEndPage,
    '/modules/accounting/moving-in': MovingInPage,
    '/modules/accounting/moving-in/:kind': OpeningItemsPage,
    '/modules/accounting/fixed-assets': AssetListPage,
    '/modules/accounting/fixed-assets/:id': AssetPage,
    '/modules/accounting/chart-of-accounts': ChartPage,
    '/modules/accounting/chart-of-accounts/:id': AccountPage,
  },
  contributions: { cash: CashFigure, receivables: ReceivablesFigure, statement: PartyStatement },
});
