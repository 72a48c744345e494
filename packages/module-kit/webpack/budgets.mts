import webpack, { type ChunkGroup, type Compilation, type WebpackPluginFunction } from 'webpack';

/** KiB of gzipped JavaScript. Apps are built apart, so the way to the first module is split between them. */
const LANDING_PAGE = 220;
const THROUGH_FIRST_MODULE = 450;
const SHELL_SHARE = 300;

interface Budget {
  what: string;
  kib: number;
  /** All that the browser fetches on the way. */
  groups: ChunkGroup[];
}

function importedAs({ chunkGroups }: Compilation, request: string): ChunkGroup {
  const group = chunkGroups.find(({ origins }) => origins.some((origin) => origin.request === request));
  if (!group) throw new Error(`A size budget counts import('${request}'), which no longer exists.`);
  return group;
}

export function shellBudgets(compilation: Compilation): Budget[] {
  const shared = compilation.chunkGroups.filter(({ origins }) =>
    origins.some(({ module }) => module?.type === 'provide-module'),
  );
  const through = (...requests: string[]): ChunkGroup[] => [
    ...compilation.entrypoints.values(),
    ...shared,
    ...['./boot', ...requests].map((request) => importedAs(compilation, request)),
  ];
  return [
    { what: 'The landing page', kib: LANDING_PAGE, groups: through('./site/home/home-page') },
    {
      what: 'Signing in to the workspace',
      kib: SHELL_SHARE,
      groups: through('./account/login-page', './host/unsaved-guard', './workspace/workspace', 'single-spa'),
    },
  ];
}

/** Any page may be the first that a user opens. */
export function remoteBudgets(compilation: Compilation): Budget[] {
  const exposed = importedAs(compilation, './src/remote.ts');
  const always = [...compilation.entrypoints.values(), exposed];
  const kib = THROUGH_FIRST_MODULE - SHELL_SHARE;
  return [
    { what: 'Loading this remote', kib, groups: always },
    ...exposed.getChildren().map((page) => ({
      what: `Opening ${page.origins[0]?.request ?? 'a page'}`,
      kib,
      groups: [...always, page],
    })),
  ];
}

/** Fails a production build that is past a budget. It weighs the files that `precompress` has made. */
export function enforce(budgetsOf: (compilation: Compilation) => Budget[]): WebpackPluginFunction {
  return (compiler) => {
    if (compiler.options.mode !== 'production') return;
    compiler.hooks.thisCompilation.tap('budgets', (compilation) => {
      const sizeOf = (file: string): number => compilation.getAsset(`${file}.gz`)?.source.size() ?? 0;
      compilation.hooks.afterProcessAssets.tap('budgets', () => {
        for (const { what, kib, groups } of budgetsOf(compilation)) {
          const scripts = new Set(
            groups.flatMap((group) => group.getFiles()).filter((file) => file.endsWith('.js')),
          );
          const weight = [...scripts].reduce((sum, file) => sum + sizeOf(file), 0) / 1024;
          if (weight <= kib) continue;
          const problem = `${what} takes ${weight.toFixed(1)} KiB of gzipped JavaScript, and its budget is ${kib}; see "Browser" in docs/performance.md.`;
          compilation.errors.push(new webpack.WebpackError(problem));
        }
      });
    });
  };
}
