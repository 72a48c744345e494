import { defineRemote, lazyExport } from '@ta/module-kit';
import { LowStockPanel } from './stock/low-stock-panel';
import { StockValueFigure } from './stock/stock-value-figure';
import styles from './styles.css';

export default defineRemote({
  name: 'products',
  styles,
  pages: {
    '/modules/products': lazyExport(() => import('./catalogue/item-list-page'), 'ItemListPage'),
    '/modules/production': lazyExport(() => import('./production/production-page'), 'ProductionPage'),
    '/modules/production/recipes/new': lazyExport(
      () => import('./production/recipes/recipe-form-page'),
      'NewRecipePage',
    ),
    '/modules/production/recipes/:id': lazyExport(
      () => import('./production/recipes/recipe-page'),
      'RecipePage',
    ),
    '/modules/production/recipes/:id/edit': lazyExport(
      () => import('./production/recipes/recipe-form-page'),
      'EditRecipePage',
    ),
    '/modules/production/orders/:id': lazyExport(
      () => import('./production/work-orders/work-order-page'),
      'WorkOrderPage',
    ),
    '/products/add': lazyExport(() => import('./catalogue/item-form-page'), 'AddItemPage'),
    '/products/movement': lazyExport(() => import('./stock/ledger-page'), 'LedgerPage'),
    '/products/documents': lazyExport(() => import('./documents/document-list-page'), 'DocumentListPage'),
    '/products/documents/add': lazyExport(() => import('./documents/document-form-page'), 'AddDocumentPage'),
    '/products/documents/:id': lazyExport(() => import('./documents/document-page'), 'DocumentPage'),
    '/products/counts': lazyExport(() => import('./counts/count-list-page'), 'CountListPage'),
    '/products/counts/:id': lazyExport(() => import('./counts/count-page'), 'CountPage'),
    '/products/reports': lazyExport(() => import('./reports/reports-page'), 'ReportsPage'),
    '/modules/warehouses': lazyExport(() => import('./warehouses/warehouse-list-page'), 'WarehouseListPage'),
    '/modules/warehouses/add': lazyExport(
      () => import('./warehouses/warehouse-form-page'),
      'AddWarehousePage',
    ),
    '/modules/warehouses/:id': lazyExport(() => import('./warehouses/warehouse-page'), 'WarehousePage'),
    '/modules/warehouses/:id/edit': lazyExport(
      () => import('./warehouses/warehouse-form-page'),
      'EditWarehousePage',
    ),
    '/products/:id': lazyExport(() => import('./catalogue/item-page'), 'ItemPage'),
    '/products/:id/edit': lazyExport(() => import('./catalogue/item-form-page'), 'EditItemPage'),
  },
  contributions: { 'stock-value': StockValueFigure, 'low-stock': LowStockPanel },
});
