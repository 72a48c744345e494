import { serveIsolated } from '@ta/table-reader';
import { renderSheet } from './render-sheet';

serveIsolated(renderSheet);
