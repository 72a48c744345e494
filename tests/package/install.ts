import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command, ROOT, scratchFolder, writeFiles } from '../launcher/support/command';
import { addressOf } from '../launcher/support/product';
import { Client } from '../support/client';
import { expectSuccess, operate, useCommand } from './operate';

/** PATH without any Node newer than its oldest, so that a machine with Node 20 tests that. */
function pathWithOldestNode() {
  const folders = process.env.PATH.split(delimiter);
  const majors = folders.map((folder) =>
    existsSync(join(folder, 'node'))
      ? Number.parseInt(execFileSync(join(folder, 'node'), ['-p', 'process.versions.node']).toString())
      : null,
  );
  const oldest = Math.min(...majors.filter(Boolean));
  return { oldest, PATH: folders.filter((_, at) => (majors[at] ?? oldest) === oldest).join(delimiter) };
}

const { oldest, PATH } = pathWithOldestNode();
const cache = mkdtempSync(join(tmpdir(), 'ta-cache-'));
const env = { PATH, XDG_CACHE_HOME: cache, TA_TOOLS_DIR: '' };
afterAll(() => rmSync(cache, { recursive: true, force: true }));

const npm = (args, cwd, settings = env) =>
  expectSuccess(new Command(['npm', ...args], { cwd, env: settings }));

async function packed() {
  const folder = scratchFolder();
  const { output } = await npm(['pack', '--silent', '--pack-destination', folder], ROOT, { PATH });
  return join(folder, output.trim());
}

// Git installs the last commit, and the tarball holds the working tree.
test.each([
  ['the tarball', packed, true],
  ['Git', () => `git+${pathToFileURL(ROOT)}`, false],
])(
  `installed from %s on Node ${oldest}, the command runs the product`,
  async (_source, specify, withSample) => {
    const folder = writeFiles(scratchFolder(), { 'package.json': '{}' });
    await npm(['install', await specify()], folder);
    const { run, dataHome, expectUntouched } = useCommand(folder, ['node_modules/.bin/ticari-asistan'], env);

    const { restored, owner, invoice } = await operate(run, dataHome);

    // What the quick check of the launcher suite leaves out: the restored product, and the libraries that load late.
    const admin = await expectSuccess(run(['create-admin', 'operator@example.com'], restored));
    const product = run(['start'], { ...restored, TA_DEMO: String(withSample) });
    const url = await addressOf(product);
    const password = /password: (\S+)/.exec(admin.output)[1];
    await new Client(url).post('/api/identity/login', { email: 'operator@example.com', password });
    const sameOwner = Object.assign(new Client(url), { cookie: owner.cookie });
    expect(await sameOwner.get(`/api/sales/invoices/${invoice.id}/pdf`)).toMatch(/^%PDF/);
    expect(await sameOwner.get('/api/docs')).toContain('swagger');
    // The sample company uses every module, and complains of any step that it could not make.
    expect(product.errors).toBe('');
    // The super admin has a company too.
    expect((await expectSuccess(run(['check'], restored))).output).toContain(
      `${withSample ? 3 : 2} companies checked, 0 failed`,
    );
    expect(await product.stop()).toBe(0);
    expectUntouched();
  },
);
