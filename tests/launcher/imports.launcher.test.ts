import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, ROOT, smallCheckout } from './support/command';

it('the import rules catch each forbidden direction, and allow a cycle of types', async () => {
  const cwd = smallCheckout({
    '.dependency-cruiser.cjs': readFileSync(join(ROOT, '.dependency-cruiser.cjs'), 'utf8'),
    'packages/service-kit/src/index.ts': "import '../../../services/products/src';",
    'packages/domain/src/index.ts': "import 'node:fs';",
    'packages/ui/src/index.ts': "import type { B } from './b'; export type A = B[];",
    'packages/ui/src/b.ts': "import './index'; export type B = string;",
    'services/products/src/index.ts': '',
    'services/sales/src/index.ts': "import '../../products/src'; import './a';",
    'services/sales/src/a.ts': "import './index';",
    'mfe-products/src/index.ts': "import '../../packages/ui/src';",
    'mfe-sales/src/index.ts': "import '../../mfe-products/src'; import '../../packages/service-kit/src';",
  });
  const folders = ['packages', 'services', 'mfe-products', 'mfe-sales'];
  const { output } = await new Command(['node_modules/.bin/depcruise', '-T', 'json', ...folders], {
    cwd,
  }).result();

  const violations = JSON.parse(output).summary.violations.map(
    ({ rule, from }) => `${from.split('/src')[0]}: ${rule.name}`,
  );
  expect(violations.sort()).toEqual([
    'mfe-sales: apps-and-services-import-packages-only',
    'mfe-sales: browser-code-imports-no-service-kit',
    'packages/domain: domain-imports-nothing',
    'packages/service-kit: packages-import-no-app-or-service',
    'services/sales: apps-and-services-import-packages-only',
    'services/sales: no-runtime-cycles',
  ]);
});
