import module from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { CACHE, findOnPath, IS_PACKAGE, TOOLS } from './paths.mjs';
import { LaunchError, reasonOf } from './report.mjs';
import { run, versionOf } from './run.mjs';
import { findMicromamba, installedProgram, installFromCondaForge, installTool } from './tools.mjs';

const MAJOR = 24;
const TOOL = `node-${MAJOR}`;
const ADVICE = `install Node ${MAJOR} from https://nodejs.org and run the command again`;

/** @param {string} version such as `v24.16.0` */
export const isNodeRecentEnough = (version) => Number.parseInt(version.slice(1), 10) >= MAJOR;

/** The system's Node 24, else conda-forge's. */
export async function findNode() {
  const found =
    findOnPath('node').find((node) => isNodeRecentEnough(versionOf(node))) ?? installedProgram(TOOL, 'node');
  if (found) return found;

  const micromamba = findMicromamba();
  if (!micromamba) {
    throw new LaunchError(
      `This is Node ${process.versions.node} and there is no micromamba to fetch a newer one; ${ADVICE}.`,
    );
  }
  try {
    return await installTool(TOOL, 'node', (folder) =>
      installFromCondaForge(micromamba, `nodejs=${MAJOR}`, folder),
    );
  } catch (error) {
    throw new LaunchError(`Node ${MAJOR} could not be had from conda-forge (${reasonOf(error)}); ${ADVICE}.`);
  }
}

/**
 * Makes `node` and `npm` mean this Node in every program that is started from here.
 * @param {string} node
 */
export function putOnPath(node) {
  if (findOnPath('node')[0] !== node) process.env.PATH = dirname(node) + delimiter + (process.env.PATH ?? '');
}

/** Spares the next start compiling the same code again, here and in child processes. Node does without if it cannot write. */
export function keepCompiledCode() {
  process.env.NODE_COMPILE_CACHE ??= join(IS_PACKAGE ? TOOLS : CACHE, 'compiled');
  module.enableCompileCache(process.env.NODE_COMPILE_CACHE);
}

/**
 * Runs this same command on another Node.
 * @param {string} node
 */
export async function rerunOn(node) {
  const env = { ...process.env, TA_BOOTSTRAP_PID: String(process.pid) };
  return (await run(node, process.argv.slice(1), { cwd: process.cwd(), env })).code;
}
