import { admitsApiKeys, PERMISSIONS } from '@ta/contracts';
import { usePlatform } from '../support/platform';
import { API_ROUTES } from './api-routes';
import { addressOf } from './screens';

const platform = usePlatform();
const idOf = ({ service, name }) => `${service}.${name}`;
let user, operator, apiKey, served;

beforeAll(async () => {
  [user, operator] = [await platform.register(), await platform.register()];
  await platform
    .collection('identity', 'users')
    .updateOne({ _id: operator.me.id }, { $set: { isSuperAdmin: true } });
  apiKey = await user.post('/api/identity/api-keys', { name: 'Deneme', scopes: ['*'] });
  const { paths } = await user.get('/api/openapi.json');
  served = Object.values(paths).flatMap((path) =>
    Object.values(path).flatMap((each) => each.operationId ?? []),
  );
});

/** The guard runs before validation, so an unusable body shows its verdict and changes nothing. */
async function verdictOn(route, client, headers = {}) {
  const body = route.method === 'GET' || !route.body ? undefined : 0;
  const { status } = await client.send(route.method, addressOf(route.url), body, headers);
  return { 401: 'signed out', 403: 'forbidden', 500: 'crashed' }[status] ?? 'let in';
}

async function holding(permissions) {
  await platform.setPermissions(user, permissions);
  return user;
}

/** The least that is enough, and the most that is not. */
function edgesOf(access) {
  const allBut = (missing) => PERMISSIONS.filter((permission) => !missing.includes(permission));
  if (access === 'signed-in') return { enough: [[]], tooLittle: [] };
  if (access.role) return { enough: [], tooLittle: [['*']] };
  if (access.all) return { enough: [access.all], tooLittle: access.all.map((each) => allBut([each])) };
  return { enough: access.any.map((each) => [each]), tooLittle: [allBut(access.any)] };
}

test('the table lists every route that a service serves', () => {
  expect(served.length).toBeGreaterThan(0);
  expect(served.filter((id) => !API_ROUTES.some((route) => idOf(route) === id))).toEqual([]);
});

test.each(API_ROUTES.filter(({ access }) => access === 'public'))(
  '$method $url is open to visitors',
  async (route) => {
    expect(await verdictOn(route, platform.visitor())).toBe('let in');
  },
);

test.each(API_ROUTES.filter(({ access }) => access !== 'public'))(
  '$method $url lets in those who may, and nobody else',
  async (route) => {
    if (!served.includes(idOf(route))) {
      // A contract may come ahead of its handler; until then it must give nothing away.
      expect((await user.send(route.method, addressOf(route.url))).status).toBeGreaterThanOrEqual(400);
      return;
    }
    const { enough, tooLittle } = edgesOf(route.access);
    expect(await verdictOn(route, platform.visitor())).toBe('signed out');
    for (const held of tooLittle) expect(await verdictOn(route, await holding(held))).toBe('forbidden');
    for (const held of enough) expect(await verdictOn(route, await holding(held))).toBe('let in');
    if (route.access.role) expect(await verdictOn(route, operator)).toBe('let in');

    await holding(['*']);
    expect(await verdictOn(route, platform.visitor(), { authorization: `Bearer ${apiKey.secret}` })).toBe(
      admitsApiKeys(route) && !route.access.role ? 'let in' : 'forbidden',
    );
  },
);
