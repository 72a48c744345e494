import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { reported, type Row } from './support/rows';

const FOLDER = process.env.TA_TEST_TRYTON_DIR ?? '/var/tmp/tryton';
const SCRIPTS = join(__dirname, 'tryton');

/** What the peer did in this run, if it ran. */
export const peer: { invoicesPerSecond?: number } = {};

async function measure(scenario: string, ...options: string[]) {
  const args = [join(SCRIPTS, 'tryton_bench.py'), FOLDER, '--scenario', scenario, ...options];
  return JSON.parse((await promisify(execFile)('/usr/bin/python3', args)).stdout);
}

export async function tryton(): Promise<Row[]> {
  if (!existsSync(join(FOLDER, 'ready')))
    return [{ what: 'Tryton', figure: `not run; first run tests/bench/tryton/tryton_setup.sh ${FOLDER}` }];

  const alone = await measure('invoice');
  const together = await measure('invoice', '--clients', '16');
  const sale = await measure('sale');
  const reads = await measure('reads', '--invoices', '50000', '--seconds', '12');
  peer.invoicesPerSecond = Math.max(alone.ops_per_s, together.ops_per_s);

  const name = `Tryton ${alone.tryton} on PostgreSQL ${alone.postgres}`;
  const lines = reads.books.ledger_lines.toLocaleString('en');
  return [
    reported(`${name}: invoices without stock, 1 client`, alone.ops_per_s, 'a second'),
    reported('Tryton: the same, 16 clients', together.ops_per_s, 'a second'),
    reported('Tryton: full sales, 1 client', sale.ops_per_s, 'a second'),
    reported(`Tryton: trial balance at ${lines} lines`, reads.trial_balance.p50_ms, 'ms'),
  ];
}
