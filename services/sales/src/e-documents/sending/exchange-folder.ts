import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_UPLOAD_BYTES, UPLOAD_TOO_LARGE } from '@ta/contracts';
import { UnreadableXml } from '../../xml/read-xml';
import type { Integrator } from './integrator';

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
      await writeFile(unfinished, xml, { flush: true });
      await rename(unfinished, join(outbox, `${number}.xml`));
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
          async read() {
            if ((await stat(join(inbox, name))).size > MAX_UPLOAD_BYTES)
              throw new UnreadableXml(UPLOAD_TOO_LARGE);
            return readFile(join(inbox, name));
          },
          async settle(wasRecorded) {
            await rename(
              join(inbox, name),
              join(await folder('yanit', wasRecorded ? 'okunan' : 'okunamayan'), name),
            );
          },
        }));
    },
  };
}
