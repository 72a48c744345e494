import { serveIsolated } from '@ta/table-reader';
import { examine } from './examine';

// This folder imports only types from the contracts and the kit, which keeps the process quick to start.
serveIsolated(examine);
