import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { allOf, anyOf, describeRequirement, SUPER_ADMIN_ONLY } from '@ta/contracts';
import { PAGE_FILE, renderPage } from './page';
import { ROOT, SCREENS } from './screens';

const view = (resource) => allOf(`${resource}:view`);
const viewAnd = (resource, action) => allOf(`${resource}:view`, `${resource}:${action}`);
const under = (base, ...paths) => paths.map((path) => base + path);

/** What the product promises for these screens, written down apart from the manifests. */
const PROMISED = [
  [
    'public',
    ['/', '/old-home', '/login', '/register', '/verify', '/forgot-password', '/reset-password', '/403'],
  ],
  ['signed-in', ['/change-password', '/profile', '/dashboard']],
  [view('customers'), under('/modules/customers', '', '/:id')],
  [viewAnd('customers', 'create'), ['/modules/customers/add']],
  [viewAnd('customers', 'edit'), under('/modules/customers', '/edit/:id', '/payment')],
  [view('sales'), ['/modules/sales', '/sales/:id', '/sales/:id/receipt', '/modules/reports/sales']],
  [viewAnd('sales', 'create'), ['/sales/add']],
  [
    view('products'),
    ['/modules/products', '/products/:id', '/modules/warehouses', '/modules/reports/inventory'],
  ],
  [viewAnd('products', 'create'), ['/products/add', '/modules/warehouses/add']],
  [viewAnd('products', 'edit'), ['/products/:id/edit', '/products/movement', '/modules/warehouses/:id/edit']],
  [view('personnel'), under('/employees', '', '/:id')],
  [viewAnd('personnel', 'create'), ['/employees/add']],
  [
    anyOf('accounting:view', 'sales:view', 'products:view', 'customers:view'),
    under('/modules/reports', '', '/dashboard'),
  ],
  [anyOf('accounting:view', 'sales:view', 'products:view'), ['/modules/reports/control-center']],
  [view('tasks'), under('/modules/tasks', '', '/:id')],
  [viewAnd('tasks', 'create'), ['/modules/tasks/add']],
  [view('support'), under('/modules/support', '', '/list', '/reports', '/:id')],
  [viewAnd('support', 'create'), ['/modules/support/create']],
  [view('accounting'), under('/modules/accounting', '', '/balance-sheet', '/income-statement', '/cash-flow')],
  [
    view('accounting'),
    under('/modules/accounting', '/account-balances', '/chart-of-accounts', '/journal-entries'),
  ],
  [view('accounting'), under('/modules/accounting', '/chart-of-accounts/:id', '/journal-entries/:id')],
  [
    viewAnd('accounting', 'create'),
    under('/modules/accounting', '/chart-of-accounts/add', '/journal-entries/add'),
  ],
  [allOf('company:manage'), ['/settings']],
  [allOf('personnel:edit'), ['/settings/roles']],
  [SUPER_ADMIN_ONLY, under('/admin', '', '/dashboard', '/companies', '/companies/:id', '/users')],
  [SUPER_ADMIN_ONLY, under('/admin', '/analytics', '/logs', '/settings')],
];

const shapeOf = (path) => path.replace(/:\w+/g, ':id');
const wordsOf = (need) => (need === 'public' ? need : describeRequirement(need)).split(' ').sort();
const promised = new Map(PROMISED.flatMap(([need, paths]) => paths.map((path) => [path, need])));

test('docs/routes.md is up to date; `npm run docs:routes` rewrites it', () => {
  expect(readFileSync(PAGE_FILE, 'utf8')).toBe(renderPage());
});

test('no two screens claim one address', () => {
  const shapes = SCREENS.map(({ path }) => shapeOf(path));
  expect(shapes).toEqual([...new Set(shapes)]);
});

test('every palette link and search leads to a screen', () => {
  const manifests = [...new Set(SCREENS.map(({ owner }) => owner))]
    .filter((owner) => owner !== 'shell')
    .map((owner) => JSON.parse(readFileSync(join(ROOT, owner, 'module.json'), 'utf8')));
  const shapes = SCREENS.map(({ path }) => shapeOf(path));
  const targets = manifests
    .flatMap(({ links = [], searches = [] }) => [...links, ...searches])
    .map(({ href }) => href.split('?')[0].replace('{id}', ':id'));
  expect(targets.filter((target) => !shapes.includes(target))).toEqual([]);
});

test.each(SCREENS.filter(({ path }) => promised.has(shapeOf(path))))(
  '$path asks for just what is promised',
  ({ path, requires }) => {
    expect(wordsOf(requires)).toEqual(wordsOf(promised.get(shapeOf(path))));
  },
);
