// The entry of every root script. This file and bootstrap/ run on Node 20 with nothing installed;
// they get Node 24 and the dependencies, then hand over to the typed command.
import { ensureDependencies } from './bootstrap/dependencies.mjs';
import { findNode, isNodeRecentEnough, putOnPath, rerunOn } from './bootstrap/node.mjs';
import { LaunchError } from './bootstrap/report.mjs';
import { listenForStop, stopSignal } from './bootstrap/stopping.mjs';

const COMMANDS = [
  'screenshots',
  'start',
  'dev',
  'build',
  'test',
  'jest',
  'lint',
  'typecheck',
  'routes',
  'kafka',
  'distributed',
  'create-admin',
];
const SERVING_COMMANDS = ['start', 'dev', 'kafka', 'distributed'];
const INTERRUPTED = 130;

const [command = '', ...args] = process.argv.slice(2);

/** @returns {Promise<number>} the exit code */
async function main() {
  if (!COMMANDS.includes(command)) throw new LaunchError(`Usage: node infra/cli.mjs <${COMMANDS.join('|')}>`);
  listenForStop();
  if (!isNodeRecentEnough(process.version)) return rerunOn(await findNode());
  putOnPath(process.execPath);
  await ensureDependencies();
  /** @type {{ default: (args: string[]) => Promise<number> }} */
  const { default: runCommand } = await import(`./commands/${command}.mts`);
  return runCommand(args);
}

try {
  process.exitCode = await main();
} catch (error) {
  if (stopSignal.aborted) {
    // Being told to stop is how a server normally ends, even halfway through starting.
    process.exitCode = SERVING_COMMANDS.includes(command) ? 0 : INTERRUPTED;
  } else {
    console.error(error instanceof LaunchError ? error.message : error);
    process.exitCode = 1;
  }
}
