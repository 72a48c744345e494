import { defineRemote } from '@ta/module-kit';
import styles from './styles.css';

export default defineRemote({
  name: 'bi',
  styles,
  pages: {},
});
