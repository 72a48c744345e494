import { SERVICE_NAMES } from '@ta/contracts';
import { eventually } from '../../support/eventually';
import { usePlatform } from '../../support/platform';

const platform = usePlatform({ TA_LOG_LEVEL: 'silent' });
let admin;
beforeAll(async () => (admin = await platform.superAdmin()));

const health = () => admin.get('/api/admin/health');

test('a stopped service shows as down, and the others still report', async () => {
  const { services } = await platform.whileDown('products', health);
  expect(services.map(({ service, isUp }) => [service, isUp])).toEqual(
    SERVICE_NAMES.map((service) => [service, service !== 'products']),
  );
});

test('a parked stream is listed with its company and lag, without its error, and a retry clears it', async () => {
  const owner = await platform.register({ companyName: 'Takılan Ticaret' });
  const { companyId } = owner.me;
  const [customer, service] = [
    await owner.addParty('Müşteri'),
    await owner.addItem('Bakım', { kind: 'service' }),
  ];
  await owner.get('/api/accounting/trial-balance');
  const accounts = platform.collection('accounting', 'accounts');
  const revenue = await accounts.findOneAndDelete({ companyId, code: '600' });
  await owner.sell(customer, '2025-03-10', [[service, '1', '100']]);

  const stream = { companyId, consumer: 'accounting', producer: 'sales' };
  const ours = ({ parked }) => parked.filter((each) => each.companyId === companyId);
  const report = await eventually(async () => {
    const current = await health();
    expect(ours(current)).toHaveLength(1);
    return current;
  });
  expect(ours(report)).toEqual([
    {
      ...stream,
      companyName: 'Takılan Ticaret',
      eventName: 'Belge kesildi',
      seq: expect.any(Number),
      at: expect.any(String),
    },
  ]);
  const { lag } = report.services.find((each) => each.service === 'accounting');
  expect(lag.find(({ producer }) => producer === 'sales').events).toBeGreaterThan(0);

  expect(await admin.post('/api/admin/health/retry', stream)).toEqual({ isParked: true });
  await accounts.insertOne(revenue);
  expect(await admin.post('/api/admin/health/retry', stream)).toEqual({ isParked: false });
  expect(ours(await health())).toEqual([]);
  expect((await owner.get(`/api/accounting/parties/${customer.id}/balance`)).balance).toBe('120.00');
});
