import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { findOnPath, isExecutable, TOOLS } from './paths.mjs';
import { progress } from './report.mjs';
import { run } from './run.mjs';

const COMPLETE = '.complete';

/**
 * A program that an earlier run installed whole.
 * @param {string} tool its folder among the tools
 * @param {string} program
 */
export function installedProgram(tool, program) {
  const path = join(TOOLS, tool, 'bin', program);
  return existsSync(join(TOOLS, tool, COMPLETE)) && isExecutable(path) ? path : undefined;
}

/**
 * Fills a tool's folder once, however many commands ask at the same time. An interrupted install starts over.
 * @param {string} tool
 * @param {string} program
 * @param {(folder: string) => Promise<void>} install leaves the program in the folder's `bin`
 */
export function installTool(tool, program, install) {
  const folder = join(TOOLS, tool);
  return withLock(join(TOOLS, 'locks', tool), `installing ${program}`, async () => {
    if (!installedProgram(tool, program)) {
      rmSync(folder, { recursive: true, force: true });
      await install(folder);
      writeFileSync(join(folder, COMPLETE), '');
    }
    return join(folder, 'bin', program);
  });
}

export const findMicromamba = () =>
  [...findOnPath('micromamba'), process.env.MAMBA_EXE ?? ''].find(isExecutable);

/**
 * @param {string} micromamba
 * @param {string} spec such as `nodejs=24`
 * @param {string} folder
 */
export async function installFromCondaForge(micromamba, spec, folder) {
  progress(`Installing ${spec} from conda-forge into ${folder}`);
  const args = ['create', '--yes', '--quiet', '--prefix', folder, '--override-channels', '-c', 'conda-forge'];
  const { code, output } = await run(micromamba, [...args, spec], { capture: true });
  if (code === 0) return;
  const lines = output.trim().split('\n');
  const complaint = lines.find((line) => /^(critical|error)/.test(line)) ?? lines.at(-1);
  throw new Error(complaint?.replace(/^\w+\s+libmamba\s+/, '') || `micromamba ended with code ${code}`);
}
