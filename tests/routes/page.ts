import { join } from 'node:path';
import { admitsApiKeys, describeRequirement } from '@ta/contracts';
import { API_ROUTES } from './api-routes';
import { ROOT, SCREENS } from './screens';

export const PAGE_FILE = join(ROOT, 'docs/routes.md');

const code = (text) => `\`${text}\``;
const describe = (access) =>
  access === 'public' ? 'public' : describeRequirement(access).replace(/\w+[:_]\w+/g, code);

/** Columns are not padded, so that a new route changes one line of the page. */
function table(headers, rows) {
  const lines = [headers, headers.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return ['<!-- prettier-ignore -->', ...lines].join('\n');
}

export function renderPage() {
  const screens = SCREENS.map(({ path, requires, owner }) => [code(path), describe(requires), owner]);
  const api = API_ROUTES.map((route) => [
    code(`${route.method} ${route.url}`),
    describe(route.access) + (route.access === 'public' || admitsApiKeys(route) ? '' : '; no API key'),
    route.summary.replaceAll('|', '\\|'),
  ]);
  return `# Routes and what they require

\`npm run docs:routes\` writes this page from the contracts, each module's \`module.json\` and the shell's routes, and a test fails
when it is out of date. The same data drives \`tests/routes/access.api.test.ts\` and \`tests/browser/routes.spec.ts\`, which try each
route as a user who may and one who may not. [Access](access.md) explains the permissions.

## Screens

A visitor is sent to \`/login\`, and a user who lacks the requirement to \`/403\`. Any other address shows the 404 page.

${table(['Path', 'Requires', 'Served by'], screens)}

## API

A request without credentials gets 401, and one that lacks the requirement 403. \`/api/docs\` has the bodies and replies, and the
gateway's own routes.

${table(['Route', 'Requires', 'Purpose'], api)}
`;
}
