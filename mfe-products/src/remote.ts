import { defineRemote } from '@ta/module-kit';
import { AddItemPage, EditItemPage } from './catalogue/item-form-page';
import { ItemListPage } from './catalogue/item-list-page';
import { ItemPage } from './catalogue/item-page';
import { ProductionPage } from './production/production-page';
import { EditRecipePage, NewRecipePage } from './production/recipes/recipe-form-page';
import { RecipePage } from './production/recipes/recipe-page';
import { WorkOrderPage } from './production/work-orders/work-order-page';
import { StockValueFigure } from './stock/stock-value-figure';
import styles from './styles.css';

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
    '/products/:id': ItemPage,
    '/products/:id/edit': EditItemPage,
  },
  contributions: { 'stock-value': StockValueFigure },
});
