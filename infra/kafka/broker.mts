import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, open, readFile, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { ensureKafka } from './provision.mts';

const HOST = '127.0.0.1';
const START_TIMEOUT_MS = 120_000;
const STOP_TIMEOUT_MS = 20_000;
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
  /** Resolves when the broker's process has ended, for whatever reason. */
  ended: Promise<unknown>;
  stop(): Promise<void>;
}

export interface BrokerOptions {
  /** Holds the topics, so a broker started on it again has them still. */
  folder: string;
  /** 0 picks a free one. */
  port: number;
  /** Gives up on a start that is still under way. */
  signal?: AbortSignal;
}

/** Starts a one-node Apache Kafka in KRaft mode, on loopback, and resolves once it serves. */
export async function startBroker({ folder, port: wanted, signal }: BrokerOptions): Promise<Broker> {
  const { java, classPath } = await ensureKafka();
  const [port, controllerPort] = await freePorts(wanted);
  const dataFolder = join(folder, 'topics');
  const settingsFile = join(folder, 'server.properties');
  const logFile = join(folder, 'kafka.log');
  await mkdir(folder, { recursive: true });
  await writeFile(settingsFile, settingsOf(dataFolder, port, controllerPort));

  const jvm = [...JVM_OPTIONS, ...LOG_OPTIONS, '-cp', classPath];
  if (!existsSync(join(dataFolder, 'meta.properties'))) {
    const format = ['format', `--cluster-id=${randomBytes(16).toString('base64url')}`, '-c', settingsFile];
    await promisify(execFile)(java, [...jvm, 'kafka.tools.StorageTool', ...format]).catch(
      (cause: unknown) => {
        throw new Error(`Kafka could not prepare ${dataFolder}.`, { cause });
      },
    );
  }

  const log = await open(logFile, 'w');
  const child = spawn(java, [...jvm, 'kafka.Kafka', settingsFile], { stdio: ['ignore', log.fd, log.fd] });
  const ended = once(child, 'exit');
  await log.close();

  async function stop(): Promise<void> {
    child.kill('SIGTERM');
    const timer = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
    await ended;
    clearTimeout(timer);
  }

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await readFile(logFile, 'utf8')).includes('Kafka Server started')) {
    if (child.exitCode !== null || child.signalCode || signal?.aborted || Date.now() > deadline) {
      await stop();
      throw new Error(`Kafka did not start; its log is ${logFile}.`);
    }
    await sleep(100);
  }
  return { address: `${HOST}:${port}`, logFile, ended, stop };
}

/** The broker's port and one for its controller, held together so that they differ. */
async function freePorts(wanted: number): Promise<[number, number]> {
  const probes = [wanted, 0].map((port) => createServer().listen(port, HOST));
  try {
    await Promise.all(probes.map((probe) => once(probe, 'listening')));
    return probes.map((probe) => (probe.address() as AddressInfo).port) as [number, number];
  } catch (cause) {
    throw new Error(`Port ${wanted} is not free; set TA_KAFKA_PORT to another.`, { cause });
  } finally {
    await Promise.all(probes.map((probe) => new Promise((resolve) => probe.close(resolve))));
  }
}

function settingsOf(dataFolder: string, port: number, controllerPort: number): string {
  const settings = {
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
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${String(value)}\n`)
    .join('');
}

/** Java reads a properties file as Latin-1 with backslash escapes, which would garble a Turkish or Windows path. */
function escapeProperty(text: string): string {
  return text.replace(/[^ -~]|\\/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
