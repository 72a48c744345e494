import { countsOf, importFile, uploadOk } from '../../support/imports';
import { usePlatform } from '../../support/platform';
import { inWindows1254 } from '../../support/windows-1254';

const platform = usePlatform();
const BALANCES = '/api/accounting/imports/party-balances';

test('a Turkish CSV keeps its amounts and its day in either encoding, and a second import adds nothing', async () => {
  const owner = await platform.register();
  const amounts = { Işık: '1.250', Çağrı: '-7,50', Şölen: '12.345,67', Üzüm: '0,5' };
  const lines = Object.entries(amounts).map(([name, amount]) => `${name};${amount};03.12.2026`);
  const file = ['Ünvan;Bakiye;Vade tarihi', ...lines].join('\r\n');
  await owner.ok('PUT', '/api/accounting/moving-in/date', { date: '2024-12-31' });
  await importFile(owner, '/api/customers/imports', inWindows1254(`${file}\r\nİnci;;`));

  const stray = await uploadOk(owner, BALANCES, `${file}\r\nİnci;1,234.56;03.12.2026`);
  expect(stray.refusals).toEqual([
    { row: 6, column: 'Bakiye', message: expect.stringContaining('"1,234.56"') },
  ]);
  const preview = await uploadOk(owner, BALANCES, file);
  expect(await importFile(owner, BALANCES, inWindows1254(file))).toEqual({ ...preview, committed: true });
  expect(countsOf(await importFile(owner, BALANCES, file))).toEqual([0, 0, 4, 0]);

  const { items } = await owner.get('/api/customers/parties?sort=createdAt');
  const balances = await Promise.all(
    items.map(({ id }) => owner.get(`/api/accounting/parties/${id}/balance`)),
  );
  expect(balances.map(({ balance }) => balance)).toEqual(['1250.00', '-7.50', '12345.67', '0.50', '0.00']);
  const { rows } = await owner.get('/api/accounting/trial-balance?from=2024-01-01&to=2024-12-31');
  expect(rows.find(({ code }) => code === '120').balance).toBe('13588.67');
  const open = await owner.get(`/api/accounting/parties/${items[0].id}/open-items`);
  expect(open.items).toMatchObject([{ dueDate: '2026-12-03' }]);
});
