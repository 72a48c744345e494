import { serveIsolated } from '../isolated';
import { readSheet } from './read-sheet';

serveIsolated(readSheet);
