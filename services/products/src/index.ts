import { AttemptAbandoned, DocumentCancelled, DocumentIssued } from '@ta/contracts';
import {
  ahead,
  CompanyCopies,
  Images,
  importController,
  ImportRuns,
  on,
  type ServiceDefinition,
} from '@ta/service-kit';
import { itemsImporter } from './catalogue/import-items';
import { ItemUpkeepController } from './catalogue/item-upkeep.controller';
import { Items } from './catalogue/item.model';
import { ItemsController } from './catalogue/items.controller';
import { reclassifyPurchase } from './catalogue/reclassify-purchase';
import { CountLines, Counts } from './counts/count.model';
import { CountsController } from './counts/counts.controller';
import { Holds, SettledAttempts } from './holds/hold.model';
import { HoldsController } from './holds/holds.controller';
import { releaseHold } from './holds/release-hold';
import { HoldSettings, settleOldHolds } from './holds/settle-old-holds';
import { forgetPurchase, LastPurchases, notePurchase } from './planning/last-purchase';
import { openingStockImporter } from './opening-stock/import-opening-stock';
import { PlanningController } from './planning/planning.controller';
import { Recipes } from './recipes/recipe.model';
import { RecipesController } from './recipes/recipes.controller';
import { ReportsController } from './reports/reports.controller';
import { StockDocuments } from './stock-documents/stock-document.model';
import { StockDocumentsController } from './stock-documents/stock-documents.controller';
import { applyDocument, expectDocuments } from './stock/apply-document';
import { finishReplays } from './stock/finish-replays';
import { MonthLocks } from './stock/month-lock';
import { Moves, MoveTotals } from './stock/move.model';
import { Recosts, RecostSettings } from './stock/replay';
import { StockController } from './stock/stock.controller';
import { openFirstWarehouse, Warehouses } from './warehouses/warehouse.model';
import { WarehousesController } from './warehouses/warehouses.controller';
import { WorkOrders } from './work-orders/work-order.model';
import { WorkOrdersController } from './work-orders/work-orders.controller';
import { dataPolicy } from './data-policy';

export const productsService: ServiceDefinition = {
  name: 'products',
  data: dataPolicy,
  controllers: [
    ItemsController,
    ItemUpkeepController,
    importController(itemsImporter),
    importController(openingStockImporter),
    ReportsController,
    StockController,
    HoldsController,
    WarehousesController,
    StockDocumentsController,
    CountsController,
    RecipesController,
    WorkOrdersController,
    PlanningController,
  ],
  models: [
    Items,
    Images,
    ImportRuns,
    Warehouses,
    Moves,
    MoveTotals.model,
    MonthLocks,
    Holds,
    SettledAttempts,
    Recosts,
    StockDocuments,
    Counts,
    CountLines,
    Recipes,
    WorkOrders,
    LastPurchases,
  ],
  copies: [CompanyCopies],
  subscriptions: [
    ahead(DocumentIssued, expectDocuments),
    on(DocumentIssued, applyDocument),
    on(DocumentCancelled, applyDocument),
    on(DocumentIssued, reclassifyPurchase),
    on(DocumentCancelled, reclassifyPurchase),
    on(DocumentIssued, notePurchase),
    on(DocumentCancelled, forgetPurchase),
    on(AttemptAbandoned, async (tx, { attemptId }) => {
      await releaseHold(tx, attemptId, 'abandoned');
    }),
  ],
  answers: ['sales'],
  jobs: [settleOldHolds, finishReplays],
  settings: [HoldSettings, RecostSettings],
  setUpCompany: openFirstWarehouse,
};
