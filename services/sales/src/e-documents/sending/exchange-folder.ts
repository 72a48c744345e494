import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_UPLOAD_BYTES, UPLOAD_TOO_LARGE } from '@ta/contracts';
import { UnreadableXml } from '../../xml/read-xml';
import type { Integrator } from './integrator';

/** Another program writes these, perhaps as another user. One that we may not open must not hold up the rest. */
async function readResponse(path: string): Promise<Uint8Array> {
  if ((await stat(path)).size > MAX_UPLOAD_BYTES) throw new UnreadableXml(UPLOAD_TOO_LARGE);
  try {
    return await readFile(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EACCES') throw error;
    throw new UnreadableXml('Dosyayı okuma izni yok.');
  }
}

/** Leaves files in `giden` for an integrator's transfer program, and reads what that leaves in `yanit`. */
export function exchangeFolder(root: string): Integrator {
  async function folder(...names: string[]): Promise<string> {
    await mkdir(join(root, ...names), { recursive: true });
    return join(root, ...names);
  }

  return {
    name: 'Aktarım klasörü',

    async send({ number, xml }) {
      const outbox = await folder('giden');
      // Written beside the watched folder and then moved in, so that nobody picks up half a file.
      const unfinished = join(root, `.${randomUUID()}`);
      try {
        await writeFile(unfinished, xml, { flush: true });
        await rename(unfinished, join(outbox, `${number}.xml`));
      } finally {
        await rm(unfinished, { force: true });
      }
    },

    async responses(limit) {
      const inbox = await folder('yanit');
      const entries = await readdir(inbox, { withFileTypes: true });
      const names = entries
        .filter((entry) => entry.isFile() && /\.xml$/i.test(entry.name))
        .map(({ name }) => name);
      return names
        .sort()
        .slice(0, limit)
        .map((name) => ({
          name,
          read: () => readResponse(join(inbox, name)),
          async settle(wasRecorded) {
            const shelf = await folder('yanit', wasRecorded ? 'okunan' : 'okunamayan');
            // A transfer program may use a name again, and the earlier file is the buyer's signed word.
            const kept = existsSync(join(shelf, name))
              ? `${name.slice(0, -4).slice(0, 50)}-${randomUUID()}.xml`
              : name;
            await rename(join(inbox, name), join(shelf, kept));
          },
        }));
    },
  };
}
