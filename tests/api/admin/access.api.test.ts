import * as contracts from '@ta/contracts';
import { usePlatform } from '../../support/platform';

const platform = usePlatform();

const OPERATOR_ROUTES = [
  contracts.analyticsApi,
  contracts.auditLogApi,
  contracts.demoRequestsApi,
  contracts.platformSettingsApi,
  contracts.systemHealthApi,
  contracts.tenantsApi,
]
  .flatMap(Object.values)
  .filter(({ access }) => access.role === 'super_admin');

let admin, owner;
beforeAll(async () => ([admin, owner] = [await platform.superAdmin(), await platform.register()]));

test.each(OPERATOR_ROUTES)(
  '$method $path is for a super admin, not for a holder of every permission',
  async (route) => {
    const statusFor = async (client) => {
      const url = contracts.urlOf(route, { params: { id: 'none' } });
      return (await client.send(route.method, url, route.body && {})).status;
    };
    expect(await statusFor(platform.visitor())).toBe(401);
    expect(await statusFor(owner)).toBe(403);
    expect([200, 400, 404]).toContain(await statusFor(admin));
  },
);
