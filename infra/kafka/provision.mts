import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { basename, delimiter, join } from 'node:path';
import { TOOLS } from '../bootstrap/paths.mjs';
import { LaunchError, reasonOf } from '../bootstrap/report.mjs';
import { stopSignal } from '../bootstrap/stopping.mjs';
// What Maven resolves for org.apache.kafka:kafka_2.13, plus slf4j-simple for its log; path to SHA-256.
import JARS from './jars.json' with { type: 'json' };

const MAVEN_CENTRAL = 'https://repo.maven.apache.org/maven2';
const JAR_FOLDER = join(TOOLS, 'kafka');
const OLDEST_JAVA = 17;
const PARALLEL_DOWNLOADS = 6;
const DOWNLOAD_TIMEOUT_MS = 180_000;

export interface KafkaTools {
  java: string;
  classPath: string;
}

/** Finds Java and fetches whichever of the broker's jars are missing or damaged. Fails with one sentence. */
export async function ensureKafka(): Promise<KafkaTools> {
  const java = findJava();
  const fileOf = (path: string): string => join(JAR_FOLDER, basename(path));
  await mkdir(JAR_FOLDER, { recursive: true });

  const queue = Object.entries(JARS);
  async function work(): Promise<void> {
    for (let jar = queue.pop(); jar; jar = queue.pop()) {
      const [path, checksum] = jar;
      const present = await readFile(fileOf(path)).catch(() => null);
      if (!present || checksumOf(present) !== checksum) await download(path, checksum, fileOf(path));
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work)).finally(() => queue.splice(0));
  return { java, classPath: Object.keys(JARS).map(fileOf).join(delimiter) };
}

function findJava(): string {
  const { JAVA_HOME } = process.env;
  const found = [...(JAVA_HOME ? [join(JAVA_HOME, 'bin', 'java')] : []), 'java'].map((java) => {
    const { error, stderr } = spawnSync(java, ['-version'], { encoding: 'utf8' });
    // Java 8 calls itself "1.8".
    return { java, version: error ? 0 : Number(/version "(?:1\.)?(\d+)/.exec(stderr)?.[1] ?? 0) };
  });
  const usable = found.find(({ version }) => version >= OLDEST_JAVA);
  if (usable) return usable.java;
  const newest = Math.max(...found.map(({ version }) => version));
  const state = newest > 0 ? `this machine has Java ${newest}` : 'none was found on PATH or in JAVA_HOME';
  throw new LaunchError(`Kafka needs Java ${OLDEST_JAVA} or newer, but ${state}.`);
}

const checksumOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

async function download(path: string, checksum: string, file: string): Promise<void> {
  const repository = (process.env.TA_MAVEN_URL || MAVEN_CENTRAL).replace(/\/$/, '');
  try {
    const response = await fetch(`${repository}/${path}`, {
      signal: AbortSignal.any([stopSignal, AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS)]),
    });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (checksumOf(bytes) !== checksum) throw new Error('its checksum is not the pinned one');
    // Renamed into place, so that another run never starts on half a jar.
    await writeFile(`${file}.${process.pid}`, bytes);
    await rename(`${file}.${process.pid}`, file);
  } catch (error) {
    throw new LaunchError(
      `Kafka's ${basename(path)} could not be downloaded from ${repository} (${reasonOf(error)}); check the network, or set TA_MAVEN_URL to a mirror of Maven Central.`,
    );
  }
}
