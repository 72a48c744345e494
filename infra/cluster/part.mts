import { mkdirSync, readFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { LaunchError } from '../bootstrap/report.mjs';
import { pause } from '../bootstrap/stopping.mjs';
import { Child } from '../launch/child.mts';

const SERVICE_MAIN = join(ROOT, 'infra/server/dist/service-main.js');
const STOP_PATIENCE_MS = 30_000;

export interface PartPlan {
  /** A service's name, or `gateway`. */
  service: string;
  /** With the replica's number: `sales-2`. */
  name: string;
  url: string;
  monitorUrl: string;
  logFile: string;
  environment: NodeJS.ProcessEnv;
}

export const answers = (url: string): Promise<boolean> =>
  fetch(url).then(
    async (response) => (await response.text(), response.ok),
    () => false,
  );

/** One replica of a service. It keeps its ports and its log from one start to the next. */
export class Part {
  readonly plan: PartPlan;
  child: Child | undefined;

  constructor(plan: PartPlan) {
    this.plan = plan;
  }

  /** Resolves once it is ready. */
  async start(onSpawn?: (child: Child) => void): Promise<Child> {
    const { service, name, monitorUrl, logFile, environment } = this.plan;
    mkdirSync(dirname(logFile), { recursive: true });
    await using log = await open(logFile, 'a');
    const child = Child.ofProgram(process.execPath, [SERVICE_MAIN, service], {
      cwd: ROOT,
      env: environment,
      stdio: ['ignore', log.fd, log.fd],
    });
    this.child = child;
    onSpawn?.(child);
    while (!child.hasEnded && !(await answers(`${monitorUrl}/ready`))) await pause(200);
    if (!child.hasEnded) return child;
    const lastLine = readFileSync(logFile, 'utf8').trimEnd().split('\n').at(-1) ?? '';
    throw new LaunchError(`${name} did not start (${await child.ended}): ${lastLine}`);
  }

  async stop(): Promise<void> {
    await this.child?.stop(STOP_PATIENCE_MS);
  }
}
