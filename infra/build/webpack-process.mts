// Builds the app in the working folder: once for production into the folder given, or with --watch for development.
// Each app has a process of its own, since loaders and Tailwind resolve against the working folder.
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import webpack, { type Configuration, type Stats } from 'webpack';
import { progress } from '../bootstrap/report.mjs';
import { WEBPACK_CONFIG } from './targets.mts';

type Mode = 'production' | 'development';

const mode: Mode = process.argv.includes('--watch') ? 'development' : 'production';
process.env.NODE_ENV = mode;
// The launcher was killed.
process.on('disconnect', () => process.exit(1));

const { default: configure } = (await import(pathToFileURL(resolve(WEBPACK_CONFIG)).href)) as {
  default: (mode: Mode) => Configuration;
};
const configuration = configure(mode);
if (mode === 'production') configuration.output = { ...configuration.output, path: process.argv[2] };
const compiler = webpack({ infrastructureLogging: { level: 'error' }, ...configuration });

/** Prints what went wrong, and tells whether the build is usable. */
function report(error: Error | null, stats?: Stats): boolean {
  if (error) console.error(error);
  if (stats?.hasErrors() || stats?.hasWarnings()) {
    console.error(stats.toString({ preset: 'errors-warnings', colors: process.stderr.isTTY }));
  }
  return stats !== undefined && !stats.hasErrors();
}

if (mode === 'development') {
  compiler.watch({ aggregateTimeout: 100 }, (error, stats) => {
    const app = basename(process.cwd());
    progress(report(error, stats) ? `Built ${app}; reload the page to see it` : `${app} has errors`);
    process.send?.('built');
  });
} else {
  compiler.run((error, stats) => {
    process.exitCode = report(error, stats) ? 0 : 1;
    // Closing writes webpack's cache.
    compiler.close(() => undefined);
  });
}
