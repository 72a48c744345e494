import { AttemptAbandoned, DocumentCancelled, DocumentIssued } from '@ta/contracts';
import { CompanyCopies, Images, on, type ServiceDefinition } from '@ta/service-kit';
import { ItemUpkeepController } from './catalogue/item-upkeep.controller';
import { Items } from './catalogue/item.model';
import { ItemsController } from './catalogue/items.controller';
import { reclassifyPurchase } from './catalogue/reclassify-purchase';
import { Holds, SettledAttempts } from './holds/hold.model';
import { HoldsController } from './holds/holds.controller';
import { releaseHold } from './holds/release-hold';
import { HoldSettings, settleOldHolds } from './holds/settle-old-holds';
import { applyDocument } from './stock/apply-document';
import { MonthLocks } from './stock/month-lock';
import { Moves } from './stock/move.model';
import { StockController } from './stock/stock.controller';
import { openDefaultWarehouse, Warehouses } from './warehouses/warehouse.model';

export const productsService: ServiceDefinition = {
  name: 'products',
  controllers: [ItemsController, ItemUpkeepController, StockController, HoldsController],
  models: [Items, Images, Warehouses, Moves, MonthLocks, Holds, SettledAttempts],
  copies: [CompanyCopies],
  subscriptions: [
    on(DocumentIssued, applyDocument),
    on(DocumentCancelled, applyDocument),
    on(DocumentIssued, reclassifyPurchase),
    on(DocumentCancelled, reclassifyPurchase),
    on(AttemptAbandoned, (tx, { attemptId }) => releaseHold(tx, attemptId, 'abandoned')),
  ],
  jobs: [settleOldHolds],
  settings: [HoldSettings],
  setUpCompany: openDefaultWarehouse,
};
