import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { registerCompany } from '../support/client';
import { eventually } from '../support/eventually';
import { Command, scratchFolder, writeFiles } from './support/command';
import { addressOf, npmStart, partyNames, processesOf, sameUserAt, survivorsOf } from './support/product';

jest.setTimeout(600_000);

function signal(processes, roles, name) {
  for (const role of roles) process.kill(processes[role], name);
}

describe('after kill -9', () => {
  it('an immediate restart has every acknowledged write, whichever processes were killed', async () => {
    const data = scratchFolder();
    let product = npmStart(data);
    let owner = await registerCompany(await addressOf(product));
    const written = [];

    for (const victims of [
      ['npm'],
      ['launcher'],
      ['guard', 'launcher', 'npm'],
      ['guard', 'launcher', 'npm', 'server', 'mongod'],
    ]) {
      written.push((await owner.addParty(`Cari ${written.length}`)).name);
      const processes = processesOf(product);
      // Frozen first, so that none of them reacts to another's death.
      signal(processes, victims, 'SIGSTOP');
      signal(processes, victims, 'SIGKILL');

      product = npmStart(data);
      owner = sameUserAt(await addressOf(product), owner);
      expect(await partyNames(owner)).toEqual(written);
      await eventually(() => expect(survivorsOf(processes)).toEqual([]));
    }
  });

  it('a restart replaces a server that was left behind and hangs', async () => {
    const data = scratchFolder();
    const product = npmStart(data);
    await addressOf(product);
    const processes = processesOf(product);
    signal(processes, ['server'], 'SIGSTOP');
    signal(processes, ['launcher'], 'SIGKILL');
    // The database needs no restart to go: its guard sees the launcher die.
    await eventually(() => expect(survivorsOf(processes)).toEqual(['server']));

    await addressOf(npmStart(data));
    expect(survivorsOf(processes)).toEqual([]);
  });

  it('the launcher stops the rest and says which part died', async () => {
    const data = scratchFolder();
    for (const [victim, sentence] of [
      ['mongod', 'MongoDB ended unexpectedly (SIGKILL)'],
      ['server', 'The server ended unexpectedly (SIGKILL)'],
    ]) {
      const product = npmStart(data);
      await addressOf(product);
      const processes = processesOf(product);
      signal(processes, [victim], 'SIGKILL');
      expect(await product.result()).toMatchObject({ code: 1, errors: expect.stringContaining(sentence) });
      expect(survivorsOf(processes)).toEqual([]);
    }
  });

  it('a process that has since been given an old pid neither blocks the folder nor gets stopped', async () => {
    const bystander = new Command(['sleep', '600']);
    const stale = `${bystander.pid}-0123456789ab`;
    const data = writeFiles(scratchFolder(), { [`run/lock/${stale}`]: '', [`run/children/${stale}`]: '' });

    await addressOf(npmStart(data));
    expect(survivorsOf({ bystander: bystander.pid })).toEqual(['bystander']);
    expect(existsSync(join(data, 'run/lock', stale))).toBe(false);
    expect(readdirSync(join(data, 'run/children'))).not.toContain(stale);
  });
});
