import { gzipSync } from 'node:zlib';
import webpack, { type WebpackPluginFunction } from 'webpack';

/** Puts a `.gz` beside each hashed script and style sheet of a production build, for the gateway to send as it is. */
export const precompress: WebpackPluginFunction = (compiler) => {
  if (compiler.options.mode !== 'production') return;
  compiler.hooks.thisCompilation.tap('precompress', (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_TRANSFER;
    compilation.hooks.processAssets.tap({ name: 'precompress', stage }, (assets) => {
      for (const [name, source] of Object.entries(assets)) {
        if (!/\.[0-9a-f]{8}\.(js|css)$/.test(name)) continue;
        const zipped = gzipSync(source.buffer(), { level: 9 });
        compilation.emitAsset(`${name}.gz`, new webpack.sources.RawSource(zipped));
      }
    });
  });
};
