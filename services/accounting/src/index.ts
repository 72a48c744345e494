import { PartyCopies, type ServiceDefinition } from '@ta/service-kit';
import { Accounts, setUpChart } from './chart/account.model';
import { ChartController } from './chart/chart.controller';
import { JournalController } from './journal/journal.controller';
import { Entries, Lines, MonthlyBalances, PartyBalances } from './ledger/ledger.model';
import { OpenItems } from './open-items/open-item.model';
import { OpenItemsController } from './open-items/open-items.controller';
import { PartiesController } from './parties/parties.controller';
import { Payments } from './payments/payment.model';
import { PaymentsController } from './payments/payments.controller';
import { postingSubscriptions } from './postings/subscriptions';
import { ReconciliationController } from './reconciliation/reconciliation.controller';
import { ReportsController } from './reports/reports.controller';

export const accountingService: ServiceDefinition = {
  name: 'accounting',
  controllers: [
    ChartController,
    JournalController,
    OpenItemsController,
    PartiesController,
    PaymentsController,
    ReconciliationController,
    ReportsController,
  ],
  models: [Accounts, Entries, Lines, MonthlyBalances, PartyBalances, OpenItems, Payments],
  copies: [PartyCopies],
  subscriptions: postingSubscriptions,
  setUpCompany: setUpChart,
};
