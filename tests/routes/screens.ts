import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import * as access from '../../packages/contracts/src/kit/access';

export const ROOT = join(__dirname, '../..');

function propertyOf(object, name) {
  return object.properties.find((each) => ts.isPropertyAssignment(each) && each.name.getText() === name)
    ?.initializer;
}

/**
 * The routes that a source file of the shell lists. They are read from its syntax tree, since the
 * file itself loads only in a browser. A route outside the workspace states its need in `handle`.
 */
function routesIn(file) {
  const source = ts.createSourceFile(
    file,
    readFileSync(join(ROOT, file), 'utf8'),
    ts.ScriptTarget.Latest,
    true,
  );
  const valueOf = (node) => node && structuredClone(runInNewContext(`(${node.getText()})`, { ...access }));
  const found = [];
  (function visit(node) {
    if (ts.isObjectLiteralExpression(node)) {
      const [path, index, requires, handle] = ['path', 'index', 'requires', 'handle'].map((name) =>
        valueOf(propertyOf(node, name)),
      );
      if (path || index)
        found.push({ path: path ?? '/', requires: requires ?? handle?.requires ?? 'public' });
    }
    ts.forEachChild(node, visit);
  })(source);
  return found.filter(({ path }) => path !== '*').map((route) => ({ ...route, owner: 'shell' }));
}

function moduleRoutes() {
  return readdirSync(ROOT)
    .filter((folder) => folder.startsWith('mfe-') && existsSync(join(ROOT, folder, 'module.json')))
    .flatMap((owner) =>
      JSON.parse(readFileSync(join(ROOT, owner, 'module.json'), 'utf8')).routes.map(({ path, requires }) => ({
        path,
        requires,
        owner,
      })),
    );
}

/** Every screen, as `{path, requires, owner}`. */
export const SCREENS = [
  ...routesIn('shell/src/routes.tsx'),
  ...routesIn('shell/src/workspace/destinations.ts'),
  ...moduleRoutes(),
].sort((a, b) => (a.path < b.path ? -1 : 1));

/** An address for a route, whose parameters name no record. */
export const addressOf = (path) => path.replace(/:\w+|\*/g, 'yok');
