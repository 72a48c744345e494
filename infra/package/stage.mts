import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { transform } from '@swc/core';
import { PACKAGE_MARK, ROOT } from '../bootstrap/paths.mjs';
import { filesAt } from '../build/freshness.mts';
import { appTargets, serverTargets } from '../build/targets.mts';
import { manifestIn } from './manifests.mts';

/** Where each `@ta/…` import leads, relative to the root. */
function workspaceEntries(): Map<string, string> {
  return new Map(
    serverTargets().flatMap(({ folder }) => {
      const { name, exports = {} } = manifestIn(folder);
      return Object.entries(exports).map(
        ([path, entry]) => [join(name, path), join(folder, entry.default)] as const,
      );
    }),
  );
}

async function withoutTypes(source: string): Promise<string> {
  const { code } = await transform(source, {
    swcrc: false,
    jsc: { parser: { syntax: 'typescript' }, target: 'esnext' },
  });
  return code;
}

/**
 * Lays the built product out as in the checkout, changed in the two ways that running under `node_modules` needs:
 * Node strips no types there, and workspaces cannot be found by name.
 */
export async function stagePackage(destination: string): Promise<void> {
  const entries = workspaceEntries();

  function write(file: string, content: string | Buffer): void {
    mkdirSync(dirname(join(destination, file)), { recursive: true });
    writeFileSync(join(destination, file), content);
  }

  function linked(file: string, code: string): string {
    return code.replace(/(?<=['"])@ta\/[\w/-]+(?=['"])/g, (name) => {
      const entry = entries.get(name);
      return entry ? `./${relative(dirname(file), entry)}` : name;
    });
  }

  rmSync(destination, { recursive: true, force: true });
  write(PACKAGE_MARK, JSON.stringify({ version: manifestIn('.').version }));

  for (const file of filesAt('infra').filter((path) => /^infra\/(?!server\/).*\.m[jt]s$/.test(path))) {
    const source = readFileSync(join(ROOT, file), 'utf8');
    const code = file.endsWith('.mts') ? await withoutTypes(source) : source;
    write(file.replace(/\.mts$/, '.mjs'), linked(file, code).replace(/\.mts(?=['"`])/g, '.mjs'));
  }
  for (const file of serverTargets().flatMap(({ folder }) => filesAt(join(folder, 'dist')))) {
    const content = readFileSync(join(ROOT, file));
    write(file, file.endsWith('.js') ? linked(file, content.toString()) : content);
  }
  for (const { folder } of appTargets()) {
    cpSync(join(ROOT, folder, 'dist'), join(destination, folder, 'dist'), { recursive: true });
  }
}
