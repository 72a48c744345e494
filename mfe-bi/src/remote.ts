import { defineRemote, lazyExport } from '@ta/module-kit';
import { lazy } from 'react';
import { AttentionPanel } from './reports/control/attention';
import { NetSalesFigure, ProfitFigure, SalesPacePanel } from './reports/sales/dashboard-cards';
import { TopCustomersPanel } from './reports/sales/sales-ranking';
import styles from './styles.css';

const OverviewPage = lazy(() => import('./reports/overview/overview-page'));

export default defineRemote({
  name: 'bi',
  styles,
  pages: {
    '/modules/reports': OverviewPage,
    '/modules/reports/dashboard': OverviewPage,
    '/modules/reports/sales': lazy(() => import('./reports/sales/sales-page')),
    '/modules/reports/inventory': lazy(() => import('./reports/inventory/inventory-page')),
    '/modules/reports/control-center': lazy(() => import('./reports/control/control-centre-page')),
    '/bi': lazyExport(() => import('./analysis/analysis-page'), 'AnalysisPage'),
    '/bi/analyses/:id': lazyExport(() => import('./analysis/saved-analysis-page'), 'SavedAnalysisPage'),
  },
  contributions: {
    'month-sales': NetSalesFigure,
    profit: ProfitFigure,
    'sales-pace': SalesPacePanel,
    attention: AttentionPanel,
    'top-customers': TopCustomersPanel,
  },
});
