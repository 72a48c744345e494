import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cli, Command, expectRefusal, scratchFolder, smallCheckout, writeFiles } from './support/command';
import { localServer } from './support/local-server';

jest.setTimeout(300_000);

const MONGOD = '#!/bin/sh\necho "db version v8.0.23"';
const FAILING_MICROMAMBA = '#!/bin/sh\necho "critical libmamba Download error" >&2; exit 1';

/** A machine with nothing on PATH but tar and the given scripts, and no tools fetched yet. */
function bareMachine(scripts = {}) {
  const bin = writeFiles(scratchFolder(), scripts);
  for (const program of ['tar', 'gzip']) {
    symlinkSync(
      execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim(),
      join(bin, program),
    );
  }
  return { PATH: bin, TA_TOOLS_DIR: scratchFolder() };
}

/** Stands in for MongoDB's download server, with a script for a mongod. */
async function downloadServer() {
  const folder = writeFiles(scratchFolder(), { 'mongodb/bin/mongod': MONGOD });
  const archive = execFileSync('tar', ['-czf', '-', '-C', folder, 'mongodb']);
  const host = { fault: null, archivesSent: [], url: '' };
  const { url } = await localServer((request, response) => {
    if (host.fault === 'missing') return response.writeHead(404).end();
    if (request.url.endsWith('.sha256')) {
      return response.end(`${createHash('sha256').update(archive).digest('hex')}  mongodb.tgz\n`);
    }
    host.archivesSent.push(request.url);
    if (host.fault === 'cut') return response.write(archive.subarray(0, 20), () => response.destroy());
    response.end(host.fault === 'altered' ? archive.subarray(1) : archive);
  });
  return Object.assign(host, { url });
}

function findMongod(env) {
  const script = `console.log(await (await import('./infra/mongod/find.mts')).findMongod())`;
  return new Command([process.execPath, '--input-type=module', '-e', script], { env }).result();
}

describe('getting mongod', () => {
  it('takes the one on PATH', async () => {
    const host = await downloadServer();
    const env = { ...bareMachine({ mongod: MONGOD }), TA_MONGODB_DOWNLOAD_URL: host.url };
    expect((await findMongod(env)).output.trim()).toBe(join(env.PATH, 'mongod'));
  });

  it('passes over an old one and a failing micromamba, and downloads once for commands that start together', async () => {
    const host = await downloadServer();
    const machine = bareMachine({ mongod: MONGOD.replace('8.0', '4.4'), micromamba: FAILING_MICROMAMBA });
    const env = { ...machine, TA_MONGODB_DOWNLOAD_URL: host.url };
    const program = join(env.TA_TOOLS_DIR, 'mongodb-8.0/bin/mongod');

    const results = await Promise.all([findMongod(env), findMongod(env)]);
    for (const { output } of results) expect(output).toContain(`${program}\n`);
    expect(results.map(({ output }) => output).join()).toContain('did not supply MongoDB (Download error)');
    expect(readFileSync(program, 'utf8')).toBe(MONGOD);
    expect(host.archivesSent).toEqual([expect.stringMatching(/^\/(linux|osx)\/mongodb-.+-8\.0\.\d+\.tgz$/)]);
  });

  it.each([
    ['missing', /answered 404/],
    ['altered', /does not match its checksum/],
    ['cut', /other side closed|ECONNRESET/],
  ])('explains a download that is %s, and succeeds on the next try', async (fault, reason) => {
    const host = Object.assign(await downloadServer(), { fault });
    const env = { ...bareMachine(), TA_MONGODB_DOWNLOAD_URL: host.url, TA_PORT: '0' };
    const start = cli(['start'], { env: { ...env, TA_DATA_DIR: scratchFolder() } });
    await expectRefusal(start, /^MongoDB could not be downloaded .* or set TA_MONGODB_URI/);
    expect(start.errors).toMatch(reason);

    host.fault = null;
    expect((await findMongod(env)).code).toBe(0);
  });
});

describe('on an old Node', () => {
  const posingAsNode20 = `data:text/javascript,Object.defineProperty(process,'version',{value:'v20.20.2'})`;
  const build = (env) =>
    new Command([process.execPath, '--import', posingAsNode20, 'infra/cli.mjs', 'build'], {
      cwd: smallCheckout(),
      env,
    });

  it('the command runs again on a Node 24 from PATH', async () => {
    const env = bareMachine();
    symlinkSync(process.execPath, join(env.PATH, 'node'));
    expect(await build(env).result()).toMatchObject({ code: 0, output: '› Already up to date\n' });
  });

  it('says what to install when there is no way to fetch one', async () => {
    await expectRefusal(build(bareMachine()), /no micromamba .* install Node 24/);
  });

  it('says why a fetch failed', async () => {
    const env = bareMachine({ micromamba: FAILING_MICROMAMBA });
    await expectRefusal(build(env), 'Node 24 could not be had from conda-forge (Download error)');
  });
});

it('installs the dependencies when the lock file asks for something else, and only then', async () => {
  const manifests = (names) => ({
    'package.json': JSON.stringify({ name: 'small', workspaces: names }),
    ...Object.fromEntries(
      names.map((name) => [`${name}/package.json`, JSON.stringify({ name, version: '1.0.0' })]),
    ),
  });
  const cwd = smallCheckout({ 'infra/commands/build.mts': 'export default () => 0;' });
  rmSync(join(cwd, 'node_modules'), { recursive: true });
  const env = { npm_config_offline: 'true', npm_config_update_notifier: 'false' };

  for (const names of [['first'], ['first', 'second']]) {
    // The lock file is made elsewhere, as it is when it arrives by git pull.
    const elsewhere = writeFiles(scratchFolder(), manifests(names));
    await new Command(['npm', 'install', '--package-lock-only', '--no-audit'], { cwd: elsewhere, env }).ended;
    const lock = readFileSync(join(elsewhere, 'package-lock.json'), 'utf8');
    writeFiles(cwd, { ...manifests(names), 'package-lock.json': lock });

    expect((await cli(['build'], { cwd, env }).result()).output).toContain('Installed dependencies');
    expect(existsSync(join(cwd, 'node_modules', names.at(-1)))).toBe(true);
    expect(await cli(['build'], { cwd, env }).result()).toMatchObject({ code: 0, output: '' });
  }
});

describe('npm test', () => {
  const lastLine = ({ output }) => output.trim().split('\n').at(-1);
  const withUnitTest = (text) =>
    smallCheckout({
      'jest.config.mjs': "export default { projects: [{ displayName: 'unit', roots: ['<rootDir>/own'] }] };",
      'own/rule.test.js': text,
    });

  it('skips a suite whose tool cannot be had and says why, unless all suites are required', async () => {
    const cwd = withUnitTest("it('adds', () => expect(1 + 1).toBe(2));");
    const env = { ...bareMachine(), JAVA_HOME: '', PLAYWRIGHT_DOWNLOAD_HOST: (await localServer()).url };
    env.PLAYWRIGHT_BROWSERS_PATH = env.TA_TOOLS_DIR;

    const lenient = await cli(['test', 'unit', 'kafka', 'browser'], { cwd, env }).result();
    expect(lenient.output).toMatch(/kafka +skipped: Kafka needs Java 17/);
    expect(lenient.output).toMatch(/browser +skipped: There is no Chromium on PATH/);
    expect([lenient.code, lastLine(lenient)]).toEqual([0, '1 passed, 0 failed, 2 skipped']);

    const strict = await cli(['test', 'unit', 'kafka'], {
      cwd,
      env: { ...env, TA_REQUIRE_ALL_SUITES: 'true' },
    }).result();
    expect([strict.code, lastLine(strict)]).toEqual([1, '1 passed, 1 failed, 0 skipped']);
  });

  it.each([
    [
      'a failing test',
      "it('a', () => {}); it('b', () => expect(1).toBe(2));",
      '1 passed, 1 failed, 0 skipped',
    ],
    ['a file that does not load', 'throw new Error();', '0 passed, 1 failed, 0 skipped'],
    ['a runner that dies', "it('a', () => process.exit(3));", '0 passed, 1 failed, 0 skipped'],
  ])('fails on %s', async (_, text, line) => {
    const result = await cli(['test', 'unit'], { cwd: withUnitTest(text) }).result();
    expect([result.code, lastLine(result)]).toEqual([1, line]);
  });

  it("keeps the operator's database away from the tests", async () => {
    const cwd = withUnitTest("it('sees none', () => expect(process.env.TA_MONGODB_URI).toBeUndefined());");
    const env = { TA_MONGODB_URI: process.env.TA_TEST_MONGODB_URI };
    expect(lastLine(await cli(['test', 'unit'], { cwd, env }).result())).toBe(
      '1 passed, 0 failed, 0 skipped',
    );
  });
});
