const TESTS = '\\.test\\.tsx?$';
const BROWSER_CODE = '^(shell|mfe-[^/]+|packages/(ui|module-kit|contracts|domain))/src/';

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    {
      name: 'apps-and-services-import-packages-only',
      comment: 'Each is built and released alone. What two of them share belongs in a package.',
      from: { path: '^(shell|mfe-[^/]+|services/[^/]+)/' },
      to: { path: '^(shell|mfe-[^/]+|services|infra)/', pathNot: '^$1/' },
    },
    {
      name: 'packages-import-no-app-or-service',
      from: { path: '^packages/' },
      to: { path: '^(shell|mfe-[^/]+|services|infra)/' },
    },
    {
      name: 'domain-imports-nothing',
      comment: 'Its rules are pure, and run unchanged in the browser and on the server.',
      from: { path: '^packages/domain/', pathNot: TESTS },
      to: { pathNot: '^packages/domain/' },
    },
    {
      name: 'browser-code-imports-no-service-kit',
      from: { path: BROWSER_CODE },
      to: { path: '^packages/(service-kit|table-reader)/' },
    },
    {
      name: 'server-code-imports-no-browser-kit',
      from: { path: '^(services|packages/(service-kit|table-reader|contracts))/' },
      to: { path: '^packages/(ui|module-kit)/' },
    },
    {
      name: 'bootstrap-needs-nothing-installed',
      comment: 'It runs on Node 20 before npm ci.',
      from: { path: '^infra/(cli\\.mjs|bootstrap/)' },
      to: { pathNot: '^infra/bootstrap/.*\\.mjs$', dependencyTypesNot: ['core'] },
    },
    {
      name: 'no-runtime-cycles',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    {
      name: 'imports-resolve',
      comment: 'An import that does not resolve would escape the rules above.',
      // The shared router and zod import through aliases of the webpack preset.
      from: { pathNot: 'shared-(router|zod)\\.mjs$' },
      to: { couldNotResolve: true },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(?!.*node_modules/).*/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['ta-source', 'import', 'require', 'node', 'types', 'default'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
