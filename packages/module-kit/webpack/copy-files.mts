import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import webpack, { type WebpackPluginFunction } from 'webpack';

/** Puts files into the build unchanged, under their paths within `folder`. */
export function copyFiles(folder: string, pattern: string): WebpackPluginFunction {
  return (compiler) => {
    compiler.hooks.thisCompilation.tap('copy-files', (compilation) => {
      compilation.hooks.processAssets.tap('copy-files', () => {
        for (const name of globSync(pattern, { cwd: folder })) {
          const path = join(folder, name);
          compilation.fileDependencies.add(path);
          compilation.emitAsset(name, new webpack.sources.RawSource(readFileSync(path)), { minimized: true });
        }
      });
    });
  };
}
