import { createHash } from 'node:crypto';
import { mkdir, open, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { progress } from '../bootstrap/report.mjs';
import { run } from '../bootstrap/run.mjs';
import { stopSignal } from '../bootstrap/stopping.mjs';
import { archiveName } from './archive-name.mts';

const DEFAULT_SERVER = 'https://fastdl.mongodb.org';
const REPORT_EVERY_BYTES = 20_000_000;

async function get(url: string): Promise<Response> {
  const response = await fetch(url, { signal: stopSignal });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

/** Saves a download and returns its SHA-256. */
async function save(response: Response, path: string): Promise<string> {
  const hash = createHash('sha256');
  await using file = await open(path, 'w');
  let received = 0;
  let reported = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    hash.update(chunk);
    await file.appendFile(chunk);
    received += chunk.length;
    if (received - reported < REPORT_EVERY_BYTES) continue;
    reported = received;
    progress(`Received ${Math.round(received / 1e6)} MB`);
  }
  return hash.digest('hex');
}

/** Fetches MongoDB's own archive, checks it against the published checksum and unpacks it into `folder`. */
export async function downloadMongod(folder: string): Promise<void> {
  const server = (process.env.TA_MONGODB_DOWNLOAD_URL || DEFAULT_SERVER).replace(/\/$/, '');
  const url = `${server}/${archiveName()}`;
  const archive = join(folder, basename(url));
  progress(`Downloading ${url}`);
  await mkdir(folder, { recursive: true });
  try {
    const [published] = (await (await get(`${url}.sha256`)).text()).trim().split(/\s/);
    if ((await save(await get(url), archive)) !== published) {
      throw new Error('the archive does not match its checksum');
    }
    const args = ['-xzf', archive, '-C', folder, '--strip-components=1'];
    const { code, output } = await run('tar', args, { capture: true });
    if (code !== 0) throw new Error(`the archive does not unpack: ${output.trim()}`);
  } finally {
    await rm(archive, { force: true });
  }
}
