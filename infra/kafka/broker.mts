import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, open, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LaunchError } from '../bootstrap/report.mjs';
import { run } from '../bootstrap/run.mjs';
import { pause } from '../bootstrap/stopping.mjs';
import { Child } from '../launch/child.mts';
import { tryPort } from '../launch/ports.mts';
import { ensureKafka } from './provision.mts';

const HOST = '127.0.0.1';
const START_PATIENCE_MS = 120_000;
const STOP_PATIENCE_MS = 20_000;
// A quick start matters more here than peak throughput.
const JVM_OPTIONS = ['-Xmx512m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1'];
const LOG_OPTIONS = [
  'showDateTime=true',
  'defaultLogLevel=warn',
  'log.kafka.server.KafkaRaftServer=info',
].map((option) => `-Dorg.slf4j.simpleLogger.${option}`);

export interface Broker {
  /** The value for `TA_KAFKA_BROKERS`. */
  address: string;
  logFile: string;
  /** Says how the broker's process ended. */
  ended: Promise<string>;
  stop(): Promise<void>;
}

interface BrokerOptions {
  /** Returns settings to lay over the usual ones. */
  amend?: (usual: Record<string, unknown>) => Record<string, unknown>;
  onSpawn?: (child: Child) => void;
}

/**
 * Starts a one-node Apache Kafka in KRaft mode, on loopback, and resolves once it serves.
 * The folder keeps its topics from one start to the next. Port 0 picks a free one.
 */
export async function startBroker(
  folder: string,
  wantedPort: number,
  { amend, onSpawn }: BrokerOptions = {},
): Promise<Broker> {
  const { java, classPath } = await ensureKafka();
  const [port, controllerPort] = await Promise.all([tryPort(HOST, wantedPort), tryPort(HOST, 0)]).catch(
    () => {
      throw new LaunchError(`Port ${wantedPort} is not free; set TA_KAFKA_PORT to another port.`);
    },
  );
  const dataFolder = join(folder, 'topics');
  const settingsFile = join(folder, 'server.properties');
  const logFile = join(folder, 'kafka.log');
  await mkdir(folder, { recursive: true });
  const usual = settingsOf(dataFolder, port, controllerPort);
  const lines = Object.entries({ ...usual, ...amend?.(usual) }).map(
    ([name, value]) => `${name}=${String(value)}\n`,
  );
  await writeFile(settingsFile, lines.join(''));

  const jvm = [...JVM_OPTIONS, ...LOG_OPTIONS, '-cp', classPath];
  if (!existsSync(join(dataFolder, 'meta.properties'))) {
    const format = ['format', `--cluster-id=${randomBytes(16).toString('base64url')}`, '-c', settingsFile];
    const { code, output } = await run(java, [...jvm, 'kafka.tools.StorageTool', ...format], {
      capture: true,
    });
    await writeFile(logFile, output);
    if (code !== 0) throw new LaunchError(`Kafka could not prepare ${dataFolder}; its log is ${logFile}.`);
  }

  await using log = await open(logFile, 'w');
  const child = Child.ofProgram(java, [...jvm, 'kafka.Kafka', settingsFile], {
    stdio: ['ignore', log.fd, log.fd],
  });
  onSpawn?.(child);
  const stop = (): Promise<void> => child.stop(STOP_PATIENCE_MS);
  try {
    const giveUpAt = Date.now() + START_PATIENCE_MS;
    while (!(await readFile(logFile, 'utf8')).includes('Kafka Server started')) {
      if (child.hasEnded || Date.now() > giveUpAt)
        throw new LaunchError(`Kafka did not start; its log is ${logFile}.`);
      await pause(100);
    }
  } catch (error) {
    await stop();
    throw error;
  }
  return { address: `${HOST}:${port}`, logFile, ended: child.ended, stop };
}

function settingsOf(dataFolder: string, port: number, controllerPort: number): Record<string, unknown> {
  return {
    'process.roles': 'broker,controller',
    'node.id': 1,
    'controller.quorum.voters': `1@${HOST}:${controllerPort}`,
    'controller.listener.names': 'CONTROLLER',
    listeners: `PLAINTEXT://${HOST}:${port},CONTROLLER://${HOST}:${controllerPort}`,
    'advertised.listeners': `PLAINTEXT://${HOST}:${port}`,
    'log.dirs': escapeProperty(dataFolder),
    'auto.create.topics.enable': false,
    'offsets.topic.replication.factor': 1,
    'offsets.topic.num.partitions': 1,
    'group.initial.rebalance.delay.ms': 0,
    'log.cleaner.dedupe.buffer.size': 8 * 1024 * 1024,
  };
}

/** Java reads a properties file as Latin-1 with backslash escapes, which would garble a Turkish path. */
function escapeProperty(text: string): string {
  return text.replace(/[^ -~]|\\/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
