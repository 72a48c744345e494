import { usePlatform } from '../../support/platform';
import { demoRequest } from './demo-request';

const platform = usePlatform({ TA_LIMIT_DEMO_REQUESTS: '3' });
const PATH = '/api/admin/demo-requests';

// Each test starts with an address that has not asked yet.
beforeEach(() => platform.collection('admin', 'throttles').deleteMany({}));

test('a request starts as pending, and the operator follows it up', async () => {
  const asked = demoRequest({ email: ' Ziyaretci@Example.com ' });
  await platform.visitor().post(PATH, asked);
  const admin = await platform.superAdmin();
  const find = async (status) => (await admin.get(`${PATH}?q=${asked.company}&status=${status}`)).items;

  const [request] = await find('pending');
  expect(request).toMatchObject({
    ...asked,
    email: 'ziyaretci@example.com',
    message: null,
    status: 'pending',
  });
  await admin.patch(`${PATH}/${request.id}`, { status: 'contacted', note: 'Salı aranacak' });
  expect(await find('pending')).toEqual([]);
  expect(await find('contacted')).toMatchObject([{ note: 'Salı aranacak' }]);
});

test('every field but the message is required, and each says so', async () => {
  const { status, body } = await platform.visitor().send('POST', PATH, { sector: 'uzay' });
  expect(status).toBe(400);
  expect(Object.fromEntries(body.errors.map(({ path, message }) => [path, message]))).toEqual({
    name: 'Ad soyad gereklidir',
    email: 'E-posta adresi gereklidir',
    phone: 'Telefon numarası gereklidir',
    company: 'Şirket adı gereklidir',
    employeeCount: 'Çalışan sayısını seçiniz',
    sector: 'Sektörünüzü seçiniz',
  });
});

test("a signed-in visitor's request stays out of their company's log", async () => {
  const owner = await platform.register();
  await owner.post(PATH, demoRequest());
  expect((await owner.get('/api/admin/audit-log?service=admin')).total).toBe(0);
});

test('one address may ask only so many times an hour', async () => {
  const ask = () => platform.visitor().send('POST', PATH, demoRequest());
  platform.setClock('2040-01-01T10:00:00Z');
  for (let count = 0; count < 3; count++) expect((await ask()).status).toBe(201);
  expect(await ask()).toMatchObject({ status: 429, body: { code: 'auth/too-many-requests' } });
  platform.setClock('2040-01-01T11:01:00Z');
  expect((await ask()).status).toBe(201);
  await platform.collection('admin', 'throttles').deleteMany({});
});
