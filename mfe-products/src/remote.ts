import { defineRemote } from '@ta/module-kit';
import { AddItemPage, EditItemPage } from './catalogue/item-form-page';
import { ItemListPage } from './catalogue/item-list-page';
import { ItemPage } from './catalogue/item-page';
import { ProductionPage } from './production/production-page';
import { EditRecipePage, NewRecipePage } from './production/recipes/recipe-form-page';
import { RecipePage } from './production/recipes/recipe-page';
import { WorkOrderPage } from './production/work-orders/work-order-page';
import { CountListPage } from './counts/count-list-page';
import { CountPage } from './counts/count-page';
import { AddDocumentPage } from './documents/document-form-page';
import { DocumentListPage } from './documents/document-list-page';
import { DocumentPage } from './documents/document-page';
import { ReportsPage } from './reports/reports-page';
import { LedgerPage } from './stock/ledger-page';
import { LowStockPanel } from './stock/low-stock-panel';
import { StockValueFigure } from './stock/stock-value-figure';
import styles from './styles.css';
import { AddWarehousePage, EditWarehousePage } from './warehouses/warehouse-form-page';
import { WarehouseListPage } from './warehouses/warehouse-list-page';
import { WarehousePage } from './warehouses/warehouse-page';

export default defineRemote({
  name: 'products',
  styles,
  pages: {
    '/modules/products': ItemListPage,
    '/modules/production': ProductionPage,
    '/modules/production/recipes/new': NewRecipePage,
    '/modules/production/recipes/:id': RecipePage,
    '/modules/production/recipes/:id/edit': EditRecipePage,
    '/modules/production/orders/:id': WorkOrderPage,
    '/products/add': AddItemPage,
    '/products/movement': LedgerPage,
    '/products/documents': DocumentListPage,
    '/products/documents/add': AddDocumentPage,
    '/products/documents/:id': DocumentPage,
    '/products/counts': CountListPage,
    '/products/counts/:id': CountPage,
    '/products/reports': ReportsPage,
    '/modules/warehouses': WarehouseListPage,
    '/modules/warehouses/add': AddWarehousePage,
    '/modules/warehouses/:id': WarehousePage,
    '/modules/warehouses/:id/edit': EditWarehousePage,
    '/products/:id': ItemPage,
    '/products/:id/edit': EditItemPage,
  },
  contributions: { 'stock-value': StockValueFigure, 'low-stock': LowStockPanel },
});
