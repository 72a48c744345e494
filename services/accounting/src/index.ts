import { importController, ImportRuns, PartyCopies, type ServiceDefinition } from '@ta/service-kit';
import { Assets } from './assets/asset.model';
import { AssetsController } from './assets/assets.controller';
import { BankLines, BankStatements } from './bank-statements/bank-line.model';
import { BankStatementsController } from './bank-statements/bank-statements.controller';
import { statementImporter } from './bank-statements/import-statement';
import { Accounts, setUpChart } from './chart/account.model';
import { ChartController } from './chart/chart.controller';
import { PostingRuleSets } from './chart/posting-rules';
import { Cheques } from './cheques/cheque.model';
import { ChequesController } from './cheques/cheques.controller';
import { BulletinSettings } from './currency/fetch-bulletin';
import { Rates } from './currency/rate.model';
import { RatesController } from './currency/rates.controller';
import { RevaluationController } from './currency/revaluation.controller';
import { PartyRevaluations } from './currency/revaluation.model';
import { Expenses } from './expenses/expense.model';
import { ExpensesController } from './expenses/expenses.controller';
import { ExportsController } from './exports/exports.controller';
import { JournalController } from './journal/journal.controller';
import { Entries, EntryTotals, Lines, LineTotals, PartyBalances } from './ledger/ledger.model';
import { setUpMoneyAccounts } from './money-accounts/keep-accounts';
import { MoneyAccounts } from './money-accounts/money-account.model';
import { MoneyAccountsController } from './money-accounts/money-accounts.controller';
import { MonthEndController } from './month-end/month-end.controller';
import { balancesImporter } from './moving-in/imports/import-balances';
import { chequesImporter } from './moving-in/imports/import-cheques';
import { invoicesImporter } from './moving-in/imports/import-invoices';
import { trialBalanceImporter } from './moving-in/imports/import-trial-balance';
import { MovingInController } from './moving-in/moving-in.controller';
import { MovingIns, OpeningItems } from './moving-in/moving-in.model';
import { migrations } from './migrations';
import { DueTotals, OpenItems } from './open-items/open-item.model';
import { OpenItemsController } from './open-items/open-items.controller';
import { PartiesController } from './parties/parties.controller';
import { StatementPapersController } from './parties/statement-papers.controller';
import { Payments, PaymentTotals } from './payments/payment.model';
import { PaymentsController } from './payments/payments.controller';
import { PeriodLocks } from './periods/period-lock.model';
import { PeriodsController } from './periods/periods.controller';
import { Seals } from './periods/seals';
import { ItemCopies } from './postings/stock-accounts';
import { postingSubscriptions } from './postings/subscriptions';
import { ReconciliationController } from './reconciliation/reconciliation.controller';
import { BookExportsController } from './reports/book-exports.controller';
import { ReportsController } from './reports/reports.controller';
import { Transfers } from './transfers/transfer.model';
import { TransfersController } from './transfers/transfers.controller';
import { CarriedLines } from './year-end/journal-lines';
import { YearEndController } from './year-end/year-end.controller';
import { MonthlyVat, VatRecords } from './statements/monthly-figures';
import { StatementsController } from './statements/statements.controller';
import { dataPolicy } from './data-policy';

export const accountingService: ServiceDefinition = {
  name: 'accounting',
  data: dataPolicy,
  controllers: [
    ChartController,
    ChequesController,
    RatesController,
    RevaluationController,
    MoneyAccountsController,
    BankStatementsController,
    TransfersController,
    ExpensesController,
    JournalController,
    OpenItemsController,
    PartiesController,
    StatementPapersController,
    PaymentsController,
    PeriodsController,
    AssetsController,
    MonthEndController,
    YearEndController,
    MovingInController,
    importController(balancesImporter),
    importController(invoicesImporter),
    importController(chequesImporter),
    importController(statementImporter),
    importController(trialBalanceImporter),
    ExportsController,
    ReconciliationController,
    ReportsController,
    BookExportsController,
    StatementsController,
  ],
  migrations,
  models: [
    Accounts,
    Entries,
    Lines,
    EntryTotals.model,
    LineTotals.model,
    MonthlyVat,
    VatRecords,
    PostingRuleSets,
    PartyBalances,
    OpenItems,
    DueTotals.model,
    Payments,
    PaymentTotals.model,
    Cheques,
    Rates,
    PartyRevaluations,
    MoneyAccounts,
    BankLines,
    BankStatements,
    Transfers,
    Expenses,
    PeriodLocks,
    Seals,
    Assets,
    MovingIns,
    OpeningItems,
    ImportRuns,
    CarriedLines,
  ],
  settings: [BulletinSettings],
  copies: [ItemCopies, PartyCopies],
  subscriptions: postingSubscriptions,
  answers: ['sales', 'products', 'personnel'],
  async setUpCompany(tx) {
    await setUpChart(tx);
    await setUpMoneyAccounts(tx);
  },
};
