import type { Chapter } from '../sample';
import { analysis } from './analysis';
import { bankStatement } from './bank-statement';
import { catalogue } from './catalogue';
import { cheques } from './cheques';
import { closing } from './closing';
import { company } from './company';
import { crm } from './crm';
import { documents } from './documents';
import { eInbox } from './e-inbox';
import { ledger } from './ledger';
import { parties } from './parties';
import { personnel } from './personnel';
import { priceLists } from './price-lists';
import { production } from './production';
import { projects } from './projects';
import { recurring } from './recurring';
import { stockAlerts } from './stock-alerts';
import { tickets } from './tickets';
import { trade } from './trade';
import { treasury } from './treasury';
import { warehouses } from './warehouses';

/** In the order they are written. A module adds its chapter after those whose records it uses. */
export const CHAPTERS: readonly Chapter[] = [
  ledger,
  parties,
  catalogue,
  trade,
  documents,
  warehouses,
  production,
  stockAlerts,
  cheques,
  treasury,
  company,
  personnel,
  priceLists,
  crm,
  bankStatement,
  recurring,
  eInbox,
  projects,
  tickets,
  analysis,
  // Last: it closes the older months.
  closing,
];
