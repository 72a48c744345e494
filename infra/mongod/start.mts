import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LaunchError, reasonOf } from '../bootstrap/report.mjs';
import { pause } from '../bootstrap/stopping.mjs';
import { Child } from '../launch/child.mts';
import { tryPort } from '../launch/ports.mts';
import { becomePrimary, REPLICA_SET, uriOf } from './replica-set.mts';

const LOOPBACK = '127.0.0.1';
const PORT_TAKEN = 'exit code 48';
const PORT_ATTEMPTS = 5;
const STOP_PATIENCE_MS = 30_000;

export interface Mongod {
  uri: string;
  logFile: string;
  ended: Promise<string>;
  stop(patienceMs?: number): Promise<void>;
}

interface MongodOptions {
  extraArgs?: string[];
  onSpawn?: (child: Child) => void;
}

const textOf = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/** Starts a private replica set of one on loopback, with its files under `folder`, and waits until it takes writes. */
export async function startMongod(
  program: string,
  folder: string,
  { extraArgs = [], onSpawn }: MongodOptions = {},
): Promise<Mongod> {
  const dbPath = join(folder, 'mongodb');
  const logFile = join(folder, 'mongod.log');
  const portFile = join(folder, 'mongod.port');
  mkdirSync(dbPath, { recursive: true, mode: 0o700 });

  for (let attempt = 1; ; attempt++) {
    // The last port is preferred, since a new one means reconfiguring the set.
    const lastPort = attempt === 1 ? Number(textOf(portFile)) || 0 : 0;
    const port = await tryPort(LOOPBACK, lastPort).catch(() => tryPort(LOOPBACK, 0));
    if (existsSync(logFile)) renameSync(logFile, `${logFile}.previous`);
    const args = [
      ...['--replSet', REPLICA_SET, '--bind_ip', LOOPBACK, '--port', String(port), '--nounixsocket'],
      ...['--dbpath', dbPath, '--logpath', logFile, '--quiet', '--oplogSize', '512'],
      // By default a stopping member waits 15 seconds for clients to move to another.
      ...['--setParameter', 'shutdownTimeoutMillisForSignaledShutdown=0'],
      ...extraArgs,
    ];
    const child = Child.ofProgram(program, args, { stdio: 'ignore' });
    onSpawn?.(child);
    const stop = (patienceMs = STOP_PATIENCE_MS): Promise<void> => child.stop(patienceMs);

    try {
      // Only its own log proves that the port is this mongod's and not another instance's.
      while (!child.hasEnded && !textOf(logFile).includes('Waiting for connections')) await pause(50);
      if (!child.hasEnded) {
        await becomePrimary(`${LOOPBACK}:${port}`);
        writeFileSync(portFile, String(port));
        return { uri: uriOf(`${LOOPBACK}:${port}`), logFile, ended: child.ended, stop };
      }
    } catch (error) {
      await stop();
      throw new LaunchError(`MongoDB did not start (${reasonOf(error)}); its log is ${logFile}.`);
    }

    const how = await child.ended;
    if (how === PORT_TAKEN && attempt < PORT_ATTEMPTS) continue;
    throw new LaunchError(
      textOf(logFile).includes('DBPathInUse')
        ? `The data folder ${folder} is in use by another mongod; stop that one or set TA_DATA_DIR to another folder.`
        : `MongoDB did not start (${how}); its log is ${logFile}.`,
    );
  }
}
