import { IS_PACKAGE } from '../bootstrap/paths.mjs';
import { LaunchError } from '../bootstrap/report.mjs';
import { appTargets } from '../build/targets.mts';
import { withInstance } from '../launch/instance.mts';

/** The server has then said why itself. */
const EXPLAINED_FAILURE = 'exit code 1';

export default function start(args: string[]): Promise<number> {
  if (args.length > 0) {
    const line = IS_PACKAGE ? 'ticari-asistan start' : 'npm start';
    throw new LaunchError(
      `${line} takes no arguments; its settings are variables, as in TA_PORT=4000 ${line}.`,
    );
  }
  return withInstance(appTargets(), async (instance) => {
    const server = await instance.startServer();
    const how = await Promise.race([instance.finished, server.ended]);
    if (!how || how === 'exit code 0') return 0;
    if (how === EXPLAINED_FAILURE) return 1;
    throw new LaunchError(`The server ended unexpectedly (${how}).`);
  });
}
