import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import {
  cpSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { registerCompany } from '../support/client';
import { expect, openInPlace, signInAs, test } from './support/fixtures';
import { startInstance } from './support/instance';

const [BEFORE, AFTER] = ['Satışlar', 'Satış defteri'];
const heading = (page) => page.getByRole('heading', { level: 1 });

const release = async (args, options) =>
  (await promisify(execFile)(process.execPath, ['infra/cli.mjs', 'release', ...args], options)).stdout.trim();

/** The sales team's own checkout, in which they have renamed their page. */
function changedCheckout(folder) {
  for (const path of ['infra', 'mfe-sales', '.swcrc'])
    cpSync(path, join(folder, path), {
      recursive: true,
      filter: (each) => !/infra\/server|\/dist$/.test(each),
    });
  for (const path of ['node_modules', 'packages']) mkdirSync(join(folder, path));
  // Linked entry by entry: through a link to the whole folder, an `npm ci` there would empty the real one.
  for (const path of [
    'packages/ui',
    'packages/module-kit',
    ...readdirSync('node_modules').map((name) => `node_modules/${name}`),
  ])
    symlinkSync(resolve(path), join(folder, path));
  writeFileSync(join(folder, 'package.json'), '{}');
  writeFileSync(join(folder, 'package-lock.json'), '{ "packages": {} }');
  for (const file of globSync(join(folder, 'mfe-sales/src/**/*.{ts,tsx}')))
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll(`'${BEFORE}'`, `'${AFTER}'`));
}

/** A static host on another origin. */
async function startHost(folder) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    const type = request.url.endsWith('.js') ? 'text/javascript; charset=utf-8' : 'application/json';
    response.writeHead(200, { 'content-type': type, 'access-control-allow-origin': '*' });
    response.end(readFileSync(join(folder, request.url)));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    asked,
    stop: () => server.close().closeAllConnections(),
  };
}

/** A digest of every file of the shell and of the other remotes, as the gateway serves them now. */
async function restOf(url) {
  const { remotes } = await (await fetch(`${url}/api/site`)).json();
  const paths = [
    ...readdirSync('shell/dist/assets')
      .filter((file) => /\.(js|css)$/.test(file))
      .map((file) => `/assets/${file}`),
    ...remotes
      .filter(({ name }) => name !== 'sales')
      .flatMap(({ name, entry }) =>
        readdirSync(`mfe-${name}/dist`)
          .filter((file) => !file.endsWith('.gz'))
          .map((file) => entry.replace(/[^/]+$/, file)),
      ),
  ];
  const digests = {};
  for (const path of paths) digests[path] = hash('sha256', await (await fetch(url + path)).bytes());
  return digests;
}

test('a changed mfe-sales is published, moved to another origin and rolled back, and nothing else changes @slow', async ({
  page,
  context,
}) => {
  test.setTimeout(400_000);
  await using cleanUps = new AsyncDisposableStack();
  const checkout = mkdtempSync(join(tmpdir(), 'ta-release-'));
  cleanUps.defer(() => rmSync(checkout, { recursive: true }));
  changedCheckout(checkout);
  const artifact = join(checkout, 'releases/mfe-sales-2.0.0');
  const host = await startHost(artifact);
  cleanUps.defer(host.stop);
  // An instance of its own, since publishing would offer a reload to every other test.
  const { url, env, stop } = await startInstance({ TA_DEMO: 'false', TA_REMOTE_ORIGINS: host.url });
  cleanUps.defer(stop);

  const rest = await restOf(url);
  expect(await release(['build', 'sales', '--as', '2.0.0'], { cwd: checkout })).toBe(artifact);
  await signInAs(context, await registerCompany(url));
  await page.goto(`${url}/modules/sales`);
  await expect(heading(page)).toHaveText(BEFORE);

  async function expectOfferToReload(thenShows) {
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await page.getByRole('status').filter({ hasText: 'güncellendi' }).getByRole('button').click();
    await expect(heading(page)).toHaveText(thenShows);
  }
  /** The editor's chunk is one that this tab has not fetched yet. */
  async function expectOpenTabToKeep(title) {
    await openInPlace(page, '/sales/add');
    await expect(page.getByLabel('Müşteri')).toBeVisible();
    await openInPlace(page, '/modules/sales');
    await expect(heading(page)).toHaveText(title);
  }

  await test.step('publish', async () => {
    expect(await release(['publish', artifact], { env })).toBe('sales is now 2.0.0');
    await expectOpenTabToKeep(BEFORE);
    await expectOfferToReload(AFTER);
    expect(await restOf(url)).toEqual(rest);
  });

  await test.step('roll back', async () => {
    await release(['rollback', 'sales'], { env });
    await expectOpenTabToKeep(AFTER);
    await expectOfferToReload(BEFORE);
  });

  await test.step('publish on another origin', async () => {
    await release(['publish', artifact, '--url', host.url], { env });
    await expectOfferToReload(AFTER);
    await expectOpenTabToKeep(AFTER);
    expect(host.asked.filter((path) => path.endsWith('.js')).length).toBeGreaterThan(2);
  });

  await test.step('meet a remote of another host contract', async () => {
    const kept = join(env.TA_DATA_DIR, 'remotes/files/sales/2.0.0/module.json');
    writeFileSync(kept, JSON.stringify({ ...JSON.parse(readFileSync(kept, 'utf8')), hostContract: 0 }));
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('Satış ve alış modülü bu sürümle uyumlu değil');
  });
});
