import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import HtmlWebpackPlugin from 'html-webpack-plugin';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import type { Configuration, RuleSetUseItem } from 'webpack';
import { enforce, remoteBudgets, shellBudgets } from './budgets.mts';
import { copyFiles } from './copy-files.mts';
import { precompress } from './precompress.mts';

export type Mode = 'production' | 'development';
export type ConfigFactory = (mode: Mode) => Configuration;

/** One copy of each serves the whole page. The shell provides them; remotes never bundle their own. */
const SINGLETONS = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-dom/client',
  'react-router',
  '@tanstack/react-query',
  'zod',
];

/** The option `provideExternalRuntime` takes this plugin's CommonJS build, and with it a second copy of the runtime. */
const PROVIDE_RUNTIME = fileURLToPath(
  import.meta.resolve('@module-federation/inject-external-runtime-core-plugin'),
);

/** Shares only what a file beside this one lists of a library. */
function partOf(library: string, file: string): { import: string; version: string } {
  const { version } = createRequire(import.meta.url)(`${library}/package.json`) as { version: string };
  return { import: join(import.meta.dirname, file), version };
}

function federation(name: string, isRemote: boolean): ModuleFederationPlugin {
  const sharing = {
    singleton: true,
    requiredVersion: false as const,
    ...(isRemote && { import: false as const }),
  };
  return new ModuleFederationPlugin({
    name,
    dts: false,
    dev: false,
    manifest: isRemote,
    shareStrategy: 'loaded-first',
    // Remotes use the shell's copy of the federation runtime too.
    experiments: { externalRuntime: isRemote, optimization: { target: 'web' } },
    runtimePlugins: isRemote ? [] : [PROVIDE_RUNTIME],
    shared: {
      ...Object.fromEntries(SINGLETONS.map((library) => [library, sharing])),
      ...(!isRemote && {
        'react-router': { ...sharing, ...partOf('react-router', 'shared-router.mjs') },
        zod: { ...sharing, ...partOf('zod', 'shared-zod.mjs') },
      }),
    },
    ...(isRemote && {
      filename: 'remoteEntry.[contenthash:8].js',
      exposes: { './remote': './src/remote.ts' },
    }),
  });
}

function common(folder: string, mode: Mode, cssLoaders: RuleSetUseItem[]): Configuration {
  const tailwind = { '@tailwindcss/postcss': { base: folder, optimize: { minify: mode === 'production' } } };
  return {
    mode,
    context: folder,
    devtool: mode === 'development' && 'cheap-module-source-map',
    performance: false,
    // A build on CI is never repeated, and writing the cache takes time.
    cache: !process.env.CI && {
      type: 'filesystem',
      cacheDirectory: join(folder, '..', '.cache', 'webpack', basename(folder)),
      buildDependencies: { preset: [import.meta.filename] },
    },
    resolve: {
      extensions: ['.ts', '.tsx', '...'],
      conditionNames: ['ta-source', '...'],
      alias: {
        'whole-react-router$': 'react-router',
        'whole-zod$': 'zod',
        fflate$: `${import.meta.dirname}/fflate-without-workers.mjs`,
      },
    },
    module: {
      rules: [
        {
          test: /\.tsx?$/,
          loader: 'swc-loader',
          options: {
            swcrc: false,
            jsc: {
              parser: { syntax: 'typescript' },
              transform: { react: { runtime: 'automatic' } },
              target: 'es2022',
            },
          },
        },
        {
          test: /\.css$/,
          use: [
            ...cssLoaders,
            { loader: 'postcss-loader', options: { postcssOptions: { config: false, plugins: tailwind } } },
          ],
        },
      ],
    },
    // Webpack's default minifier miscompiles single-spa's check for plain objects.
    optimization: {
      minimizer: [new MinimizerPlugin({ minify: MinimizerPlugin.swcMinify, parallel: false })],
    },
  };
}

function output(folder: string, publicPath: string, subfolder = ''): Configuration['output'] {
  const named = (extension: string): string => `${subfolder}[name].[contenthash:8]${extension}`;
  return {
    path: join(folder, 'dist'),
    uniqueName: basename(folder),
    publicPath,
    filename: named('.js'),
    chunkFilename: named('.js'),
    assetModuleFilename: named('[ext]'),
    clean: true,
  };
}

/** The build of a remote: exposes `src/remote.ts`, and publishes `module.json` beside it. */
export function remoteConfig(folder: string): ConfigFactory {
  const { name } = JSON.parse(readFileSync(join(folder, 'module.json'), 'utf8')) as { name: string };
  return (mode) => ({
    ...common(folder, mode, [{ loader: 'css-loader', options: { exportType: 'string', sourceMap: false } }]),
    entry: {},
    output: output(folder, 'auto'),
    plugins: [federation(name, true), copyFiles(folder, 'module.json'), precompress, enforce(remoteBudgets)],
  });
}

/** The build of the shell: `src/index.html`, its scripts under /assets, and `public/` as it is. */
export function shellConfig(folder: string): ConfigFactory {
  return (mode) => ({
    ...common(folder, mode, [MiniCssExtractPlugin.loader, 'css-loader']),
    entry: './src/index.ts',
    output: output(folder, '/', 'assets/'),
    plugins: [
      federation('shell', false),
      new HtmlWebpackPlugin({ template: './src/index.html', minify: false }),
      new MiniCssExtractPlugin({ filename: 'assets/[name].[contenthash:8].css' }),
      copyFiles(join(folder, 'public'), '**/*.*'),
      precompress,
      enforce(shellBudgets),
    ],
  });
}
