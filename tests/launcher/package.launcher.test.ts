import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expectSuccess, operate, useCommand } from '../package/operate';
import { cli, Command, expectRefusal, ROOT, scratchFolder, writeFiles } from './support/command';

jest.setTimeout(600_000);

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const runScript = (script) => new Command([process.execPath, '--input-type=module', '--eval', script]);

it("lists the server's dependencies at the root, where an install from a package looks for them", async () => {
  await expectSuccess(runScript(`(await import('./infra/package/dependencies.mts')).checkDependencies()`));
});

// `npm run test:package` does the same after a real install.
it('runs, backs up and restores from under node_modules, with nothing but its own dependencies', async () => {
  const folder = scratchFolder();
  const installed = join(folder, 'node_modules/ticari-asistan');
  const staged = JSON.stringify(join(installed, 'dist/package'));
  await expectSuccess(runScript(`await (await import('./infra/package/stage.mts')).stagePackage(${staged})`));
  for (const file of ['package.json', 'infra/bin.mjs']) cpSync(join(ROOT, file), join(installed, file));
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name));
  }

  const { run, dataHome, expectUntouched } = useCommand(
    folder,
    [join(installed, manifest.bin['ticari-asistan'])],
    {
      TA_TOOLS_DIR: process.env.TA_TOOLS_DIR || join(ROOT, '.tools'),
    },
  );
  await operate(run, dataHome);
  expectUntouched();
});

it('prepares nothing on an install in a checkout', async () => {
  const prepare = new Command(['/bin/sh', '-c', manifest.scripts.prepare], { cwd: scratchFolder() });
  expect(await prepare.result()).toEqual({ code: 0, output: '', errors: '' });
});

it('refuses a bad backup in one sentence, and leaves no folder behind', async () => {
  const folder = writeFiles(scratchFolder(), { 'notes.txt': 'Not a backup' });
  const env = { TA_DATA_DIR: join(folder, 'data') };
  await expectRefusal(cli(['restore', join(folder, 'notes.txt')], { env }), /notes.txt is not a backup/);
  await expectRefusal(cli(['restore'], { env }), /^Usage: npm run restore -- <file>/);
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});
