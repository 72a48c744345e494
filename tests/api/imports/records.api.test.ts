import { countsOf, download, importFile, upload, uploadOk } from '../../support/imports';
import { usePlatform } from '../../support/platform';

const platform = usePlatform();
const [PARTIES, EMPLOYEES, PRICES] = ['customers/imports', 'personnel/imports', 'sales/price-imports'].map(
  (path) => `/api/${path}`,
);
let owner;

beforeAll(async () => {
  owner = await platform.register();
});
afterEach(() => platform.setPermissions(owner, ['*']));

const causesOf = ({ refusals }) => refusals.map(({ row, column, message }) => `${row} ${column}: ${message}`);

/** Exports a list in both formats and imports each file, which must leave every record as it was. */
async function expectRoundTrip(list, imports, fields = {}) {
  const before = await owner.get(list);
  for (const format of ['xlsx', 'csv']) {
    const file = await download(owner, `${list}/export?format=${format}`);
    const result = await importFile(owner, imports, file, { name: `liste.${format}`, ...fields });
    expect(result).toMatchObject({ changes: [], refusals: [], notes: [], unchanged: before.total });
  }
  expect(await owner.get(list)).toEqual(before);
}

test('a party is found by its tax number or name, keeps its old code, and can be invoiced at once', async () => {
  const known = await owner.addParty('Işık Gıda A.Ş.', ['customer'], { note: 'İki\nsatır', tags: ['a, b'] });
  const file = [
    'Cari Kodu;Ünvanı;VKN;V.D.;Şehir;Tel;Vade;Risk Limiti',
    ';IŞIK GIDA AŞ;1234567890;Kadıköy;İstanbul;+90 532 111 22 33;30 gün;50.000',
    '320.01;=Total;123456789;;İzmir;-;peşin;',
    ';Çınar Ltd;;;;;;',
    ';Işık şube;1234567890;;;;;',
    ';Yanlış;1234567891;;;;;',
  ].join('\n');
  const result = await importFile(owner, PARTIES, file, { role: 'supplier' });
  expect(countsOf(result)).toEqual([2, 1, 0, 2]);
  expect(causesOf(result)).toEqual([
    '5 VKN: Aynısı 2. satırda da var',
    expect.stringMatching(/^6 VKN: Numaranın kontrol hanesi/),
  ]);
  const { items } = await owner.get('/api/customers/parties?sort=code');
  expect(items).toMatchObject([
    { code: '320.01', name: '=Total', roles: ['supplier'], taxNumber: '0123456789', phone: null },
    {
      id: known.id,
      roles: ['customer', 'supplier'],
      paymentTermDays: 30,
      creditLimit: '50000.00',
      note: 'İki\nsatır',
    },
    { code: 'C00002', name: 'Çınar Ltd' },
  ]);
  expect((await owner.addParty('Sıradaki')).code).toBe('C00003');
  expect(countsOf(await importFile(owner, PARTIES, file, { role: 'supplier' }))).toEqual([0, 0, 3, 2]);
  await owner.buy(items[0], '2026-01-05', [[await owner.addItem('Nakliye', { kind: 'service' }), '1', '10']]);

  await expectRoundTrip('/api/customers/parties', PARTIES);
});

test('an employee keeps the payroll rules, and pay needs its own permission both ways', async () => {
  const header = 'Adı;Soyadı;TC Kimlik No;İşe Giriş Tarihi;Bölüm;Net Maaş;Doğum Tarihi\n';
  const file = `${header}Ayşe;Işık;10000000146;03.12.2024;yönetim;45.000;\nCan;Er;;01.02.2025;;;01.02.2026`;
  const result = await importFile(owner, EMPLOYEES, file);
  expect(causesOf(result)).toEqual(['3 Doğum Tarihi: Doğum tarihi işe girişten önce olmalıdır']);
  expect((await owner.get('/api/personnel/employees?q=ayse')).items).toMatchObject([
    {
      name: 'Ayşe Işık',
      startDate: '2024-12-03',
      department: 'Yönetim',
      salary: '45000.00',
      salaryBasis: 'net',
    },
  ]);
  const rise = await importFile(owner, EMPLOYEES, `${header}Ayşe;Işık;10000000146;;;50.000;`);
  expect(causesOf(rise)).toEqual([expect.stringMatching(/^2 Net Maaş: Kayıtlı ücretten farklı/)]);
  await expectRoundTrip('/api/personnel/employees', EMPLOYEES);

  await platform.setPermissions(owner, ['personnel:view', 'personnel:create']);
  expect(causesOf(await uploadOk(owner, EMPLOYEES, file))[0]).toMatch(/bordro yetkisi gerekir/);
  const shown = String(await download(owner, '/api/personnel/employees/export?format=csv'));
  expect(shown).toContain('Ayşe Işık');
  expect(shown).not.toMatch(/45000|10000000146/);
});

test('products imported a moment ago can be priced in a list, which follows their next import', async () => {
  const products =
    'Kod;Ad;Barkod;Ek barkodlar;Fiyat;Asgari stok\n007;Colgate Total;8690000000012;1, 2;1,125;2,5\n008;@Un;;;0;';
  await importFile(owner, '/api/products/imports', products);
  await owner.addItem('İki  boşluk; "tırnak"', {
    code: '-5',
    category: "'24 sezonu",
    unit: 'MTK',
    vatRate: '1',
  });
  const { id: priceListId } = await owner.post('/api/sales/price-lists', { name: 'Bayi' });
  const prices = 'Stok kodu;Barkod;Fiyat\n;8690000000012;1.250\n008;;0,125\n009;;5\n007;;7';
  const result = await importFile(owner, PRICES, prices, { priceListId });
  expect(causesOf(result)).toEqual([
    expect.stringMatching(/^4 Stok kodu: Bu kodla bir ürün yok/),
    '5 Stok kodu: Aynısı 2. satırda da var',
  ]);
  await importFile(owner, '/api/products/imports', 'Kod;Ad\n007;Diş macunu');
  await platform.contextOf('sales', owner).catchUp('products');
  const list = `/api/sales/price-lists/${priceListId}`;
  expect((await owner.get(`${list}/prices`)).items).toMatchObject([
    { name: '@Un', unitPrice: '0.125' },
    { name: 'Diş macunu', unitPrice: '1250.00', cataloguePrice: '1.125' },
  ]);
  expect((await owner.get(list)).priceCount).toBe(2);
  expect((await upload(await platform.register(), PRICES, prices, { priceListId })).status).toBe(404);

  await expectRoundTrip(`${list}/prices`, PRICES, { priceListId });
  await expectRoundTrip('/api/products/items', '/api/products/imports');
});
