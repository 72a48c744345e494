// The operator's commands where there is no launcher, as in a container: `node infra/server/dist/operator-main.js <command>`.
import { inspect } from 'node:util';
import { withoutSecrets } from '@ta/service-kit';
import { backUp, check, DataError, inspectBackup, restore, SettingsError } from './operator';

const USAGE = 'Name a command: backup [file or folder], restore <file> or check.';

async function main([command, path, ...extra]: string[], signal: AbortSignal): Promise<number> {
  if (extra.length > 0 || path?.startsWith('-')) throw new SettingsError(USAGE);
  if (command === 'check' && !path) return (await check(process.env, signal)) ? 0 : 1;
  if (command === 'backup') await backUp(process.env, path, signal);
  else if (command === 'restore' && path)
    await restore(process.env, await inspectBackup(path, signal), signal);
  else throw new SettingsError(USAGE);
  return 0;
}

function reasonOf(error: unknown): string {
  if (stopping.signal.aborted) return 'Stopped before it had finished.';
  return error instanceof SettingsError || error instanceof DataError ? error.message : inspect(error);
}

const stopping = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
main(process.argv.slice(2), stopping.signal).then(
  (code) => void (process.exitCode = code),
  (error: unknown) => {
    console.error(withoutSecrets(reasonOf(error)));
    process.exitCode = 1;
  },
);
