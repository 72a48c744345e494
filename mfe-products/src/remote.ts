import { defineRemote } from '@ta/module-kit';
import { AddItemPage, EditItemPage } from './catalogue/item-form-page';
import { ItemListPage } from './catalogue/item-list-page';
import { ItemPage } from './catalogue/item-page';
import { StockValueFigure } from './stock/stock-value-figure';
import styles from './styles.css';

export default defineRemote({
  name: 'products',
  styles,
  pages: {
    '/modules/products': ItemListPage,
    '/products/add': AddItemPage,
    '/products/:id': ItemPage,
    '/products/:id/edit': EditItemPage,
  },
  contributions: { 'stock-value': StockValueFigure },
});
