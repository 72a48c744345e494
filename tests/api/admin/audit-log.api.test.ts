import { eventually } from '../../support/eventually';
import { usePlatform } from '../../support/platform';

const platform = usePlatform();
let admin, owner, customer;

beforeAll(async () => {
  platform.setClock('2041-03-10T21:30:00Z');
  admin = await platform.superAdmin();
  owner = await platform.register({ companyName: 'Kayıtlı Toptan', name: 'Defter Tutan' });
  customer = await owner.addParty('Sırdaş Gıda');
  const service = await owner.addItem('Nakliye', { kind: 'service' });
  await owner.sell(customer, '2041-03-10', [[service, '1', '98765']]);
});

const own = (query = '') => owner.get(`/api/admin/audit-log?${query}`);
const operators = (query = '') => admin.get(`/api/admin/logs?companyId=${owner.me.companyId}&${query}`);

test("a company's admin sees what was done in every service, at once", async () => {
  const { items } = await own();
  expect(items.map(({ actionName }) => actionName)).toEqual(
    expect.arrayContaining(['Şirket kaydedildi', 'Cari eklendi', 'Ürün eklendi', 'Fatura kesildi']),
  );
  expect(items.find(({ service }) => service === 'customers')).toMatchObject({
    actorName: 'Defter Tutan',
    recordId: customer.id,
    summary: 'Sırdaş Gıda cari kartı açıldı',
  });
});

test('the log is searched in Turkish, and filtered by module, record and local day', async () => {
  expect((await own('q=sirdas&service=customers')).total).toBe(1);
  expect((await own(`recordId=${customer.id}`)).total).toBe(1);
  // 21:30 UTC is half past midnight in Türkiye.
  expect((await own('service=sales&from=2041-03-11&to=2041-03-11')).total).toBe(1);
  expect((await own('to=2041-03-10')).total).toBe(0);
});

test("one company never sees another's log, and a clerk does not see their own", async () => {
  const other = await platform.register();
  expect((await other.get('/api/admin/audit-log?q=sirdas')).total).toBe(0);
  const clerk = await platform.registerWith(['*:view']);
  expect((await clerk.send('GET', '/api/admin/audit-log')).status).toBe(403);
});

test('the operator sees that an invoice was issued, but not to whom or for how much', async () => {
  await own();
  const page = await operators();
  expect(page.items.find(({ service }) => service === 'sales')).toMatchObject({
    actionName: 'Fatura kesildi',
    actorName: 'Defter Tutan',
    company: { name: 'Kayıtlı Toptan' },
    summary: null,
  });
  expect(JSON.stringify(page)).not.toMatch(/Sırdaş|Nakliye|118\.518|SAT2041/);
  expect(JSON.stringify(page)).not.toContain(customer.id);
});

test("the operator's search cannot probe a company's books", async () => {
  await own();
  expect((await operators('q=sirdas')).total).toBe(0);
  expect((await operators('q=fatura')).total).toBe(1);
  expect((await operators('q=kayitli toptan')).total).toBe((await own()).total);
});

test('what happens while the admin service is down is logged once it is back', async () => {
  const late = await platform.register();
  await platform.whileDown('admin', () => late.addParty('Gece Gelen'));
  await eventually(async () => expect((await late.get('/api/admin/audit-log?q=gece')).total).toBe(1));
});
