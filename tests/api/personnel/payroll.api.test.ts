import { strFromU8, unzipSync } from 'fflate';
import { usePlatform } from '../../support/platform';

const platform = usePlatform();
const API = '/api/personnel';
const RUN = `${API}/payroll/runs/2026-10`;
const HIRE = { name: 'Deneme Çalışan', department: 'Depo', position: 'Sevkiyatçı', startDate: '2024-01-02' };

let owner;
beforeEach(async () => (owner = await platform.register()));

const calculate = (body) => owner.post(`${API}/payroll/calculate`, body);
const refusal = async (method, path, body?) => (await owner.send(method, path, body)).body.code;

test('a year of wages matches the reference tables, both ways, and a year without parameters is refused', async () => {
  for (const [year, gross, terms, net, cost] of [
    [2025, '26005.50', {}, '265256.04', '30621.48'],
    [2025, '87654.32', {}, '723210.27', '103212.97'],
    [2025, '500000', {}, '3733335.02', '534619.85'],
    [2026, '33030', {}, '336906.00', '40214.03'],
    [2026, '50000', {}, '466135.63', '60875.00'],
    [2026, '87654.32', {}, '743080.15', '106719.14'],
    [2026, '500000', {}, '3716797.97', '564656.23'],
    [2026, '60000', { isRetired: true }, '579104.83', '74850.00'],
    [2026, '60000', { disability: 'second' }, '562364.83', '73050.00'],
  ]) {
    const { totals, months } = await calculate({ year, gross, incentive: 'general', ...terms });
    expect([gross, totals.net, months[0].cost]).toEqual([gross, net, cost]);
  }
  const { months } = await calculate({ year: 2026, net: '77777.77' });
  expect(months.map(({ net }) => net)).toEqual(Array(12).fill('77777.77'));

  expect(await refusal('POST', `${API}/payroll/calculate`, { year: 2090, gross: '1' })).toBe(
    'payroll/no-parameters',
  );
  const [{ isEdited, ...latest }] = (await owner.get(`${API}/payroll/settings`)).parameters;
  expect(isEdited).toBe(false);
  await owner.ok('PUT', `${API}/payroll/parameters`, { ...latest, from: '2090-01' });
  expect((await calculate({ year: 2090, gross: latest.minimumWage })).months[0].incomeTax).toBe('0.00');
});

test('a payroll posts, is paid, reconciles, and stays as it is in a closed month', async () => {
  const { id } = await owner.post(`${API}/employees`, { ...HIRE, startDate: '2026-10-16', salary: '40000' });
  await owner.post(`${API}/advances`, { employeeId: id, date: '2026-10-20', amount: '1000' });
  const draft = await owner.post(`${API}/payroll/runs`, { month: '2026-10' });
  expect(draft.payslips).toMatchObject([
    { days: 16, gross: '21333.33', net: '18133.33', payable: '17133.33' },
  ]);
  expect(await refusal('POST', `${RUN}/approve`, { seen: { payable: '1', cost: '1' } })).toBe(
    'record/changed',
  );
  for (const step of ['approve', 'reopen', 'approve']) await owner.post(`${RUN}/${step}`, {});
  await owner.post(`${RUN}/payment`, { date: '2026-11-02' });

  const { rows } = await owner.get('/api/accounting/trial-balance?to=2026-10-31');
  expect(Object.fromEntries(rows.map(({ code, balance }) => [code, balance]))).toMatchObject({
    196: '0.00',
    335: '-17133.33',
    361: '-8266.67',
    770: '26400.00',
  });
  for (const query of ['', '?date=2026-10-25', '?date=2026-10-31']) {
    const { checks } = await owner.get(`/api/accounting/reconciliation${query}`);
    expect(checks.filter(({ ok }) => !ok)).toEqual([]);
  }
  expect((await owner.get(`${RUN}/payslips/${id}/pdf`)).slice(0, 4)).toBe('%PDF');
  const list = await fetch(`${platform.url}${RUN}/bank-list`, { headers: { cookie: owner.cookie } });
  const cells = Object.values(unzipSync(new Uint8Array(await list.arrayBuffer()))).map((part) =>
    strFromU8(part),
  );
  for (const cell of [HIRE.name, '<v>17133.33</v>', 'Ekim 2026 ücreti'])
    expect(cells.join('')).toContain(cell);
  expect(await refusal('POST', `${API}/employees/${id}/salaries`, { from: '2026-10', amount: '1' })).toBe(
    'payroll/approved',
  );

  await owner.post('/api/accounting/periods/2026-10/close');
  await owner.ok('DELETE', `${RUN}/payment`);
  expect(await refusal('POST', `${RUN}/reopen`)).toBe('period/locked');
});

test('annual leave skips Sundays and holidays and stays within what is earned', async () => {
  const { id: employeeId } = await owner.post(`${API}/employees`, HIRE);
  const annual = (from, to) => ({ employeeId, kind: 'annual', from, to });
  const leave = await owner.post(`${API}/leaves`, annual('2025-10-27', '2025-11-03'));
  expect(leave.days).toBe('5.5');
  expect((await owner.get(`${API}/notifications`)).total).toBe(1);
  await owner.post(`${API}/leaves/${leave.id}/approve`, {});
  const balance = await owner.get(`${API}/employees/${employeeId}/leave-balance?date=2025-12-31`);
  expect(balance).toMatchObject({ earned: '14', remaining: '8.5' });
  expect(await refusal('POST', `${API}/leaves`, annual('2025-11-03', '2025-11-04'))).toBe('leave/overlap');
  expect(await refusal('POST', `${API}/leaves`, annual('2025-12-01', '2025-12-10'))).toBe('leave/not-enough');
});

test('the owner has a record, a new login joins its employee, and pay stays closed to others', async () => {
  const own = await owner.get(`${API}/employees/${owner.me.id}`);
  expect(own).toMatchObject({ position: 'Şirket Sahibi', roleId: 'admin', salary: '0.00', status: 'active' });

  const login = { email: `${owner.me.id}@example.com`, password: 'ilk-şifre-1' };
  const { id, version } = await owner.post(`${API}/employees`, {
    ...HIRE,
    email: login.email,
    salary: '54321',
  });
  await owner.post('/api/identity/members', { ...login, name: HIRE.name, roleId: 'employee' });
  const visitor = platform.visitor();
  await visitor.post('/api/identity/login', login);
  expect((await visitor.get('/api/identity/me')).mustChangePassword).toBe(true);
  await owner.patch(`${API}/employees/${id}`, { position: 'Şef', version });
  expect(await refusal('PATCH', `${API}/employees/${id}`, { position: 'Usta', version })).toBe(
    'record/changed',
  );

  // The audit log is made of these events.
  const { companyId } = owner.me;
  const events = JSON.stringify(
    await platform.collection('personnel', 'outbox').find({ companyId }).toArray(),
  );
  expect(events).toContain(HIRE.name);
  expect(events).not.toMatch(/54\.?321[.,]00/);

  await platform.setPermissions(owner, ['*:view']);
  expect(await owner.get(`${API}/employees/${id}`)).toMatchObject({ roleId: 'employee', salary: null });
  expect(await refusal('GET', `${API}/employees/${id}/pay`)).toBe('auth/forbidden');
});

test('a company that registered before personnel ran gets its owner’s record from the feed', async () => {
  const early = await platform.whileDown('personnel', () => platform.register());
  expect(await early.get(`${API}/employees/${early.me.id}`)).toMatchObject({ position: 'Şirket Sahibi' });
});

test('an employee’s document comes back only as a download', async () => {
  const { id } = await owner.post(`${API}/employees`, HIRE);
  const url = `${platform.url}${API}/employees/${id}/attachments`;
  const headers = { cookie: owner.cookie, 'content-type': 'application/octet-stream' };
  const added = await fetch(`${url}?name=sayfa.html`, { method: 'POST', headers, body: '<p>Merhaba</p>' });
  const file = await fetch(`${url}/${(await added.json()).id}`, { headers });
  expect(file.headers.get('content-disposition')).toMatch(/^attachment/);
  expect(await file.text()).toBe('<p>Merhaba</p>');
});
