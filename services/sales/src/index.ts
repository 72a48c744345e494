import {
  Attachments,
  CompanyCopies,
  importController,
  ImportRuns,
  PartyCopies,
  type ServiceDefinition,
} from '@ta/service-kit';
import { AttachmentsController } from './attachments/attachments.controller';
import { CreditController } from './credit/credit.controller';
import { Documents, DocumentTotals } from './documents/document.model';
import { DocumentsController } from './documents/documents.controller';
import { ItemCopies } from './documents/references';
import { EDocumentsController } from './e-documents/e-documents.controller';
import { IntegratorSettings } from './e-documents/sending/integrators';
import { EDocumentChoices } from './e-documents/settings';
import { InboxController } from './e-inbox/inbox.controller';
import { InboxEntries, InboxFiles, LineChoices } from './e-inbox/inbox.model';
import { InvoicesController } from './invoices/invoices.controller';
import { Attempts } from './issuing/attempts';
import { IssuingController } from './issuing/issuing.controller';
import { MonthEndController } from './month-lock/month-end.controller';
import { MonthLocks } from './month-lock/month-lock';
import { OpenOrdersController } from './open-orders/open-orders.controller';
import { PlannedPurchasesController } from './planned-purchases/planned-purchases.controller';
import { pricesImporter } from './price-lists/import-prices';
import { Prices, PriceLists } from './price-lists/price-list.model';
import { PriceListsController } from './price-lists/price-lists.controller';
import { followCatalogue } from './price-lists/set-prices';
import { ReferencesController } from './references/references.controller';
import { PapersController } from './papers/papers.controller';
import { makeDueInvoices, RecurringSettings } from './recurring/make-due-invoices';
import { Recurrences } from './recurring/recurrence.model';
import { RecurringController } from './recurring/recurring.controller';
import { SeriesController } from './series/series.controller';
import { Numberings } from './series/series.model';
import { WarehouseCopies } from './warehouses/warehouses';
import { dataPolicy } from './data-policy';

export { issuedRunsOf } from './series/issued-runs';
export { Numberings };

export const salesService: ServiceDefinition = {
  name: 'sales',
  data: dataPolicy,
  controllers: [
    DocumentsController,
    InvoicesController,
    IssuingController,
    MonthEndController,
    SeriesController,
    CreditController,
    PriceListsController,
    ReferencesController,
    OpenOrdersController,
    PlannedPurchasesController,
    PapersController,
    EDocumentsController,
    AttachmentsController,
    RecurringController,
    InboxController,
    importController(pricesImporter),
  ],
  models: [
    Documents,
    DocumentTotals.model,
    Attempts,
    MonthLocks,
    Numberings,
    EDocumentChoices,
    PriceLists,
    Prices,
    Attachments,
    Recurrences,
    InboxEntries,
    InboxFiles,
    LineChoices,
    ImportRuns,
  ],
  copies: [CompanyCopies, PartyCopies, ItemCopies, WarehouseCopies],
  subscriptions: [followCatalogue],
  jobs: [makeDueInvoices],
  settings: [RecurringSettings, IntegratorSettings],
};
