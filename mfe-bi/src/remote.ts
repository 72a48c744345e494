import { defineRemote } from '@ta/module-kit';
import { AnalysisPage } from './analysis/analysis-page';
import { SavedAnalysisPage } from './analysis/saved-analysis-page';
import styles from './styles.css';

export default defineRemote({
  name: 'bi',
  styles,
  pages: {
    '/bi': AnalysisPage,
    '/bi/analyses/:id': SavedAnalysisPage,
  },
});
