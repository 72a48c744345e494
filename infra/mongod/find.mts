import { findOnPath } from '../bootstrap/paths.mjs';
import { LaunchError, progress, reasonOf } from '../bootstrap/report.mjs';
import { versionOf } from '../bootstrap/run.mjs';
import { stopSignal } from '../bootstrap/stopping.mjs';
import { findMicromamba, installedProgram, installFromCondaForge, installTool } from '../bootstrap/tools.mjs';
import { downloadMongod } from './download.mts';

const MAJOR = 8;
const TOOL = `mongodb-${MAJOR}.0`;

const isRecentEnough = (program: string): boolean =>
  Number(/db version v(\d+)/.exec(versionOf(program))?.[1]) >= MAJOR;

/** The mongod on PATH, else conda-forge's, else MongoDB's own download. */
export async function findMongod(): Promise<string> {
  const found = findOnPath('mongod').find(isRecentEnough) ?? installedProgram(TOOL, 'mongod');
  if (found) return found;

  const micromamba = findMicromamba();
  if (micromamba) {
    try {
      return await install((folder) => installFromCondaForge(micromamba, `mongodb=${MAJOR}.0`, folder));
    } catch (error) {
      stopSignal.throwIfAborted();
      progress(`conda-forge did not supply MongoDB (${reasonOf(error)})`);
    }
  }
  try {
    return await install(downloadMongod);
  } catch (error) {
    throw new LaunchError(
      `MongoDB could not be downloaded (${reasonOf(error)}); put mongod ${MAJOR} on PATH or set TA_MONGODB_URI to a replica set.`,
    );
  }
}

function install(fill: (folder: string) => Promise<void>): Promise<string> {
  return installTool(TOOL, 'mongod', async (folder) => {
    await fill(folder);
    if (!isRecentEnough(`${folder}/bin/mongod`)) throw new Error('its mongod does not run on this system');
  });
}
