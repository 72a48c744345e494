import { writeFileSync } from 'node:fs';
import { PAGE_FILE, renderPage } from './page';

writeFileSync(PAGE_FILE, renderPage());
