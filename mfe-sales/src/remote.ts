import { Direction, DocumentType } from '@ta/contracts';
import { defineRemote, lazyExport } from '@ta/module-kit';
import { createElement, lazy, type ComponentType } from 'react';
import { LatestInvoices } from './contributions/dashboard';
import { addPathOf } from './kinds';
import styles from './styles.css';

const DocumentPage = lazy(() => import('./document/document-page'));
const NewDocumentPage = lazy(() => import('./editor/new-document-page'));
const EditDraftPage = lazy(() => import('./editor/edit-draft-page'));

const addPages = Direction.options.flatMap((direction) =>
  DocumentType.options.map((type): [string, ComponentType] => [
    addPathOf({ type, direction }),
    () => createElement(NewDocumentPage, { type, direction }),
  ]),
);

export default defineRemote({
  name: 'sales',
  styles,
  pages: {
    ...Object.fromEntries(addPages),
    '/modules/purchases/expenses/add': () =>
      createElement(NewDocumentPage, { type: 'invoice', direction: 'purchase', isExpense: true }),
    '/modules/sales': lazyExport(() => import('./lists/documents-page'), 'SalesPage'),
    '/modules/purchases': lazyExport(() => import('./lists/documents-page'), 'PurchasesPage'),
    '/sales/:id': DocumentPage,
    '/modules/purchases/inbox': lazy(() => import('./e-inbox/inbox-page')),
    '/modules/purchases/inbox/:id': lazy(() => import('./e-inbox/entry-page')),
    '/modules/purchases/:id': DocumentPage,
    '/sales/:id/edit': EditDraftPage,
    '/modules/purchases/:id/edit': EditDraftPage,
    '/sales/:id/receipt': lazy(() => import('./paper/receipt-page')),
    '/sales/e-documents': lazy(() => import('./e-documents/e-documents-page')),
    '/sales/recurring': lazy(() => import('./recurring/recurrences-page')),
    '/modules/sales/price-lists': lazy(() => import('./price-lists/price-lists-page')),
    '/modules/sales/price-lists/:id': lazy(() => import('./price-lists/price-list-page')),
  },
  contributions: {
    'latest-invoices': LatestInvoices,
    'party-documents': lazyExport(() => import('./contributions/party-documents'), 'PartyDocuments'),
  },
});
