import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../support/eventually';
import { cli, smallCheckout, writeFiles } from './support/command';

jest.setTimeout(300_000);

const server = (version) => `
  console.log('server ${version} is up');
  process.on('SIGTERM', () => { console.log('server ${version} is down'); process.exit(); });
  process.on('disconnect', () => process.exit());`;

const app = (folder) => ({
  [`${folder}/src/index.js`]: 'console.log(process.env.NODE_ENV);',
  [`${folder}/webpack.config.mts`]: 'export default (mode: string) => ({ mode, devtool: false });',
});

it('npm run dev rebuilds the named remote, restarts a changed server and outlives a mistake', async () => {
  const checkout = smallCheckout({
    'infra/server/src/main.ts': server(1),
    ...app('mfe-sales'),
    ...app('mfe-bi'),
  });
  const bundleOf = (folder) => readFileSync(join(checkout, folder, 'dist/main.js'), 'utf8');
  const env = { TA_PORT: '0', TA_MONGODB_URI: process.env.TA_TEST_MONGODB_URI };
  const dev = cli(['dev', 'sales'], { cwd: checkout, env });
  await dev.printed(/server 1 is up/);
  expect(bundleOf('mfe-sales')).toContain('development');
  expect(bundleOf('mfe-bi')).toContain('production');

  writeFiles(checkout, { 'mfe-sales/src/index.js': 'console.log("yeni ekran");' });
  await eventually(() => expect(bundleOf('mfe-sales')).toContain('yeni ekran'));

  writeFiles(checkout, { 'infra/server/src/main.ts': 'const = bozuk;' });
  await dev.printed(/Waiting for a change/);
  expect(dev.output).not.toContain('server 1 is down');

  writeFiles(checkout, { 'infra/server/src/main.ts': server(2) });
  await dev.printed(/server 1 is down[^]*server 2 is up/);
  expect(await dev.stop()).toBe(0);

  // What watch mode left is not taken for a production build.
  expect((await cli(['build'], { cwd: checkout }).result()).output).toContain('Built mfe-sales');
});
