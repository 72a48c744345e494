import { randomUUID } from 'node:crypto';
import { eventually } from '../../support/eventually';
import { usePlatform } from '../../support/platform';
import { demoRequest } from './demo-request';

// Totals are over the whole platform, so this file has databases of its own.
const platform = usePlatform({ TA_DATABASE_PREFIX: `analytics${randomUUID().slice(0, 8)}` });

test("analytics count each day's users once, and leave out the operator's own doings", async () => {
  platform.setClock('2041-06-09T09:00:00Z');
  const busy = await platform.register({ companyName: 'Yoğun Ticaret' });
  await busy.addParty('Bir');
  platform.setClock('2041-06-10T09:00:00Z');
  await busy.addParty('İki');
  await busy.addParty('Üç');
  await busy.addItem('Çay');
  const quiet = await platform.register({ companyName: 'Sakin Ticaret' });
  await platform.visitor().post('/api/admin/demo-requests', demoRequest({ sector: 'lojistik' }));
  const admin = await platform.superAdmin();
  await admin.patch(`/api/identity/platform/companies/${quiet.me.companyId}`, { planType: 'enterprise' });
  for (const client of [busy, quiet, admin]) await client.get('/api/admin/audit-log');

  await eventually(async () =>
    expect(await admin.get('/api/admin/analytics?days=3')).toEqual({
      usage: {
        totals: { actions: 6, activeUsers: 2, activeCompanies: 2 },
        days: [
          { day: '2041-06-08', actions: 0, activeUsers: 0, activeCompanies: 0 },
          { day: '2041-06-09', actions: 2, activeUsers: 1, activeCompanies: 1 },
          { day: '2041-06-10', actions: 4, activeUsers: 2, activeCompanies: 2 },
        ],
        byService: [
          { service: 'customers', actions: 3 },
          { service: 'identity', actions: 2 },
          { service: 'products', actions: 1 },
        ],
        lastActiveAt: '2041-06-10T09:00:00.000Z',
      },
      growth: [
        { day: '2041-06-08', signUps: 0, demoRequests: 0 },
        { day: '2041-06-09', signUps: 1, demoRequests: 0 },
        { day: '2041-06-10', signUps: 1, demoRequests: 1 },
      ],
      busiestCompanies: [
        { id: busy.me.companyId, name: 'Yoğun Ticaret', actions: 5 },
        { id: quiet.me.companyId, name: 'Sakin Ticaret', actions: 1 },
      ],
      demosBySector: [{ sector: 'lojistik', count: 1 }],
      demosByStatus: [{ status: 'pending', count: 1 }],
    }),
  );
  const usage = await admin.get(`/api/admin/companies/${busy.me.companyId}/usage?days=1`);
  expect(usage.totals).toEqual({ actions: 3, activeUsers: 1, activeCompanies: 1 });
  expect((await admin.send('GET', '/api/admin/analytics?days=5000')).status).toBe(400);
});
