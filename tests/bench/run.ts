import { cpus, totalmem } from 'node:os';
import { browser } from './browser';
import { imports } from './imports';
import { reads } from './reads';
import { distributed, sales, soak } from './sales';
import { start } from './start';
import { printRows, type Row } from './support/rows';
import { tryton } from './tryton';

/** In the order in which they run: `sales` takes its target from `tryton`. */
const SCENARIOS: Record<string, () => Promise<Row[]>> = {
  tryton,
  sales,
  imports,
  browser,
  start,
  distributed,
  reads,
  soak,
};

async function main(asked: string[]) {
  const unknown = asked.find((name) => !(name in SCENARIOS));
  if (unknown) throw new Error(`There is no "${unknown}"; choose from ${Object.keys(SCENARIOS).join(', ')}`);

  const rows: Row[] = [];
  for (const [name, run] of Object.entries(SCENARIOS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    console.error(`› ${name}`);
    const measured = await run();
    for (const { what, figure } of measured) console.error(`  ${what}: ${figure}`);
    rows.push(...measured);
  }
  const memory = Math.round(totalmem() / 2 ** 30);
  console.log(`\n${cpus().length} × ${cpus()[0].model}, ${memory} GB, Node ${process.version}\n`);
  printRows(rows);
  process.exitCode = rows.some(({ isMet }) => isMet === false) ? 1 : 0;
}

void main(process.argv.slice(2));
