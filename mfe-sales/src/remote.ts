import { defineRemote } from '@ta/module-kit';
import { lazy, type ComponentType } from 'react';
import { LatestInvoices, MonthSales } from './contributions/dashboard';
import { PartyInvoices } from './contributions/party-invoices';
import { PurchasesPage, SalesPage } from './lists/invoices-page';
import styles from './styles.css';

const InvoicePage = lazy(() => import('./document/invoice-page'));

const editorPage = (name: 'NewInvoicePage' | 'NewPurchasePage' | 'EditDraftPage'): ComponentType =>
  lazy(async () => ({ default: (await import('./editor/editor-pages'))[name] }));
const EditDraftPage = editorPage('EditDraftPage');

export default defineRemote({
  name: 'sales',
  styles,
  pages: {
    '/modules/sales': SalesPage,
    '/modules/purchases': PurchasesPage,
    '/sales/add': editorPage('NewInvoicePage'),
    '/modules/purchases/add': editorPage('NewPurchasePage'),
    '/sales/:id': InvoicePage,
    '/modules/purchases/:id': InvoicePage,
    '/sales/:id/edit': EditDraftPage,
    '/modules/purchases/:id/edit': EditDraftPage,
    '/modules/sales/price-lists': lazy(() => import('./price-lists/price-lists-page')),
    '/modules/sales/price-lists/:id': lazy(() => import('./price-lists/price-list-page')),
  },
  contributions: {
    'month-sales': MonthSales,
    'latest-invoices': LatestInvoices,
    'party-invoices': PartyInvoices,
  },
});
