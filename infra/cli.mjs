// The entry of every root script. This file and bootstrap/ run on Node 20 with nothing installed;
// they get Node 24 and the dependencies, then hand over to the typed command.
import { ensureDependencies } from './bootstrap/dependencies.mjs';
import { findNode, isNodeRecentEnough, keepCompiledCode, putOnPath, rerunOn } from './bootstrap/node.mjs';
import { IS_PACKAGE } from './bootstrap/paths.mjs';
import { LaunchError } from './bootstrap/report.mjs';
import { listenForStop, stopSignal } from './bootstrap/stopping.mjs';
import { helpText, PRODUCT_COMMANDS, readVersion } from './bootstrap/usage.mjs';

const CHECKOUT_COMMANDS = [
  'screenshots',
  'dev',
  'build',
  'test',
  'jest',
  'cypress',
  'lint',
  'typecheck',
  'routes',
  'kafka',
  'distributed',
  'package',
  'faults',
  'bench',
];
const COMMANDS = [...Object.keys(PRODUCT_COMMANDS), ...(IS_PACKAGE ? [] : CHECKOUT_COMMANDS)];
const SERVING_COMMANDS = ['start', 'dev', 'kafka', 'distributed'];
const INTERRUPTED = 130;

const [command = '', ...args] = process.argv.slice(2);

/** @returns {Promise<number>} the exit code */
async function main() {
  if (['--version', '-v'].includes(command)) {
    console.log(readVersion());
    return 0;
  }
  // The other commands pass their arguments on to tools with a help of their own.
  const asked = command in PRODUCT_COMMANDS ? args : [command];
  if (command === 'help' || asked.some((word) => ['--help', '-h'].includes(word))) {
    console.log(helpText(CHECKOUT_COMMANDS));
    return 0;
  }
  if (!COMMANDS.includes(command)) {
    const program = IS_PACKAGE ? 'ticari-asistan' : 'node infra/cli.mjs';
    throw new LaunchError(`Usage: ${program} <${COMMANDS.join('|')}>; --help says more.`);
  }
  listenForStop();
  if (!isNodeRecentEnough(process.version)) return rerunOn(await findNode());
  putOnPath(process.execPath);
  if (SERVING_COMMANDS.includes(command)) keepCompiledCode();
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
