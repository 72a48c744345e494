import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { RAISED_LIMITS } from '../../support/limits';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Starts the production build as a user would, on an empty data folder. */
export async function startInstance(settings) {
  const port = await freePort();
  const dataFolder = mkdtempSync(join(tmpdir(), 'ta-browser-'));
  const inherited = Object.entries(process.env).filter(([name]) => !/^TA_(?!TOOLS_DIR$)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    ...RAISED_LIMITS,
    ...settings,
    TA_PORT: String(port),
    TA_DATA_DIR: dataFolder,
    TA_TCMB_URL: 'off',
  };
  const product = spawn(process.execPath, ['infra/cli.mjs', 'start'], {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(product, 'exit');
  let printed = '';
  product.stderr.pipe(process.stderr);
  for (const stream of [product.stdout, product.stderr]) stream.on('data', (text) => (printed += text));

  while (!printed.includes('Ctrl+C stops it.')) {
    if (product.exitCode !== null) throw new Error(`The product did not start:\n${printed}`);
    await sleep(250);
  }

  async function stop() {
    product.kill('SIGTERM');
    await exited;
    rmSync(dataFolder, { recursive: true });
  }
  return { url: `http://127.0.0.1:${port}`, dataFolder, env, printed, stop };
}
