import { join } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { LaunchError } from '../bootstrap/report.mjs';
import { Child } from '../launch/child.mts';

const BACKUPS_MAIN = join(ROOT, 'infra/server/dist/backups-main.js');
const STOP_PATIENCE_MS = 10_000;

/** The process that takes the daily backups beside the services. */
export class BackupSchedule {
  child: Child | undefined;
  readonly #environment: NodeJS.ProcessEnv;

  constructor(environment: NodeJS.ProcessEnv) {
    this.#environment = environment;
  }

  /** Resolves once it has accepted its settings. */
  async start(onSpawn: (child: Child) => void): Promise<Child> {
    const child = Child.ofNode([BACKUPS_MAIN], { cwd: ROOT, env: this.#environment });
    this.child = child;
    onSpawn(child);
    const how = await Promise.race([child.ready, child.ended]);
    if (how) throw new LaunchError(`The backup schedule did not start (${how}).`);
    return child;
  }

  async stop(): Promise<void> {
    await this.child?.stop(STOP_PATIENCE_MS);
  }
}
