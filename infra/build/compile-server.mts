import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { filesAt } from './freshness.mts';
import type { Target } from './targets.mts';

/** Compiles `src` to `dist` file by file, and copies what is not TypeScript. A failure leaves `dist` as it was. */
export async function compileServer({ folder }: Target): Promise<void> {
  // Loaded only here: a package has no compiler, and a start with nothing stale needs none.
  const { transformFile } = await import('@swc/core');
  const [src, dist] = [join(ROOT, folder, 'src'), join(ROOT, folder, 'dist')];

  async function compile(file: string): Promise<[path: string, content: string | Buffer]> {
    const output = join(dist, relative(src, file));
    if (!file.endsWith('.ts')) return [output, await readFile(file)];
    const { code } = await transformFile(file, {
      swcrc: false,
      configFile: join(ROOT, '.swcrc'),
      sourceMaps: 'inline',
      sourceFileName: relative(dirname(output), file),
      inlineSourcesContent: false,
    });
    return [output.replace(/\.ts$/, '.js'), code];
  }

  const sources = filesAt(join(folder, 'src')).filter((file) => !file.endsWith('.d.ts'));
  const outputs = await Promise.all(sources.map((file) => compile(join(ROOT, file))));
  await rm(dist, { recursive: true, force: true });
  for (const [path, content] of outputs) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
}
