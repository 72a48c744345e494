import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sealArtifact } from '../../services/gateway/src/releases/artifact';
import { travelSaleJourney } from '../journeys/sale-journey';
import { Command, expectRefusal, ROOT, scratchFolder } from '../launcher/support/command';
import { addressOf } from '../launcher/support/product';
import { registerCompany } from '../support/client';

export async function expectSuccess(command) {
  const result = await command.result();
  expect(result).toMatchObject({ code: 0 });
  return result;
}

/** The command of a package installed in `folder`, for a user whose data folder is a new one. */
export function useCommand(folder, program, env = {}) {
  const dataHome = scratchFolder();
  const installed = join(folder, 'node_modules/ticari-asistan');
  const listFiles = () =>
    readdirSync(installed, { recursive: true }).map((file) => [
      file,
      statSync(join(installed, file)).mtimeMs,
    ]);
  const before = listFiles();
  const defaults = { ...env, XDG_DATA_HOME: dataHome, TA_PORT: '0', TA_DEMO: 'false', TA_TCMB_URL: 'off' };
  return {
    dataHome,
    run: (args, settings = {}) =>
      new Command([...program, ...args], { cwd: folder, env: { ...defaults, ...settings } }),
    expectUntouched: () => expect(listFiles()).toEqual(before),
  };
}

async function releaseAndRollBack(run, owner) {
  const salesEntry = async () =>
    (await owner.get('/api/site')).remotes.find(({ entry }) => entry.includes('sales')).entry;
  const original = await salesEntry();
  const artifact = scratchFolder();
  cpSync(join(ROOT, 'mfe-sales/dist'), artifact, { recursive: true });
  await sealArtifact(artifact, { kind: 'remote', name: 'sales', version: '2.0.0' });

  await expectSuccess(run(['release', 'publish', artifact]));
  expect(await salesEntry()).toContain('2.0.0');
  await owner.get(await salesEntry());
  await expectSuccess(run(['release', 'rollback', 'sales']));
  expect(await salesEntry()).toBe(original);
}

/** An operator's story: start, release a remote, trade, back up while running, trade on, and restore elsewhere. */
export async function operate(run, dataHome) {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect((await expectSuccess(run(['--version']))).output).toBe(`${version}\n`);
  expect((await expectSuccess(run(['--help']))).output).toMatch(
    /start[^]*create-admin[^]*backup[^]*restore[^]*check/,
  );
  await expectRefusal(run(['lint']), /^Usage: ticari-asistan <start\|/);

  const product = run(['start']);
  const url = await addressOf(product);
  const { owner, customer, soap, today } = await travelSaleJourney(() => registerCompany(url));
  expect(await owner.get('/')).toContain('<script');
  const { remotes } = await owner.get('/api/site');
  expect(remotes).toHaveLength(readdirSync(ROOT).filter((name) => name.startsWith('mfe-')).length);
  for (const { entry } of remotes) await owner.get(entry);
  await releaseAndRollBack(run, owner);

  const sell = () => owner.sell(customer, today, [[soap, '1', '75']]);
  const invoice = await sell();
  const [, file] = /Backed up to (.*) \(/.exec((await expectSuccess(run(['backup']))).output);
  expect(file).toContain(join(dataHome, 'ticari-asistan/backups'));
  const lost = await sell();
  expect(await product.stop()).toBe(0);

  // A relative folder starts where the command was typed.
  const restored = { TA_DATA_DIR: 'geri yüklenen' };
  const { output, errors } = await expectSuccess(run(['restore', file], restored));
  expect(errors).toContain(`are not in it:\n  Deneme Ticaret: ${lost.number}\n`);
  const [, folder] = /Starting MongoDB on (.*)/.exec(output);
  expect(existsSync(join(folder, '../node_modules/ticari-asistan'))).toBe(true);
  expect((await expectSuccess(run(['check'], restored))).output).toContain('1 company checked, 0 failed');
  return { restored, owner, invoice };
}
