import { readContents } from '@ta/table-reader';
import { countsOf, download, importFile, upload, uploadOk } from '../../support/imports';
import { usePlatform } from '../../support/platform';

const platform = usePlatform();
const IMPORTS = '/api/products/imports';
let owner;

beforeAll(async () => {
  owner = await platform.register();
});

const find = async (q) => (await owner.get(`/api/products/items?q=${q}&sort=code`)).items;

test('a preview writes nothing, the import does what it said, and a repeat changes nothing', async () => {
  const file = [
    'STOK KODU;Ürün Adı;birim;KDV %;Satış Fiyatı (TL);Barkod;Raf',
    'A-1;Çay 1 kg;Paket;%1;1.250;0869000000011;R1',
    'A-2;Şeker;KG;10;12.345,67;;R2',
    'A-3;Un;çuval;18;-7,50;;',
    'a-1;Çay yine;Paket;1;5,00;;',
    'A-4;Tuz;Adet;1;1,234.56;;',
    'A-5;Pirinç;Adet;1;0,5;0869000000011;',
  ].join('\r\n');
  const preview = await uploadOk(owner, IMPORTS, file);
  expect(preview).toMatchObject({ committed: false, rows: 6, notes: ['Şu sütunlar aktarılmıyor: Raf.'] });
  expect(countsOf(preview)).toEqual([2, 0, 0, 4]);
  expect(preview.refusals.map(({ row, column, message }) => `${row} ${column}: ${message}`)).toEqual([
    expect.stringMatching(/^4 birim: "çuval" tanınmadı/),
    expect.stringMatching(/^4 KDV %: .*0, 1, 10, 20/),
    '4 Satış Fiyatı (TL): Eksi değer girilemez',
    '5 STOK KODU: Aynısı 2. satırda da var',
    expect.stringMatching(/^6 Satış Fiyatı \(TL\): "1,234.56" sütunun sayı biçimine/),
    '7 Barkod: Aynısı 2. satırda da var',
  ]);
  expect(await find('A')).toEqual([]);

  expect(await importFile(owner, IMPORTS, file)).toEqual({ ...preview, committed: true });
  const items = await find('A');
  expect(items).toMatchObject([
    {
      code: 'A-1',
      name: 'Çay 1 kg',
      unit: 'PA',
      vatRate: '1',
      salePrice: '1250.00',
      barcode: '0869000000011',
    },
    { code: 'A-2', name: 'Şeker', unit: 'KGM', vatRate: '10', salePrice: '12345.67', barcode: null },
  ]);
  expect(countsOf(await importFile(owner, IMPORTS, file))).toEqual([0, 0, 2, 4]);
  expect(await find('A')).toEqual(items);

  const refused = await uploadOk(owner, `${IMPORTS}/refused`, file);
  const [{ columns }] = (await readContents('a.xlsx', refused, { kindOf: () => 'text' })).tables;
  expect(columns.map(({ values }) => values[2])).toEqual([
    ...['A-4', 'Tuz', 'Adet', '1', '1,234.56', null],
    ...[null, expect.stringMatching(/^6. satır. Satış Fiyatı/)],
  ]);
  expect((await uploadOk(owner, IMPORTS, refused)).layout.mapping).toEqual(preview.layout.mapping);
});

test('the template is recognised whole', async () => {
  const headers = await download(owner, `${IMPORTS}/template?format=csv`);
  const { layout } = await uploadOk(owner, IMPORTS, `${headers}T-1;Tuz`);
  expect(Object.values(layout.mapping)).toEqual(layout.columns.map(({ header }) => header));
  const empty = await upload(owner, IMPORTS, await download(owner, `${IMPORTS}/template`));
  expect(empty).toMatchObject({ status: 422, body: { detail: 'Dosyada veri satırı bulunamadı.' } });
});

test('a blank cell changes nothing, and an update obeys the rules and the permission of an edit', async () => {
  const item = await owner.addItem('Un', { code: 'U-1', barcode: '555', salePrice: '10', category: 'Gıda' });
  const file = 'Kod;Tür;Barkod;KDV dahil fiyat;Kategori;Ad\nu-1;;;15;gida;\nU-2;;555;;;Tuz\nU-3;;;5;;';
  await platform.setPermissions(owner, ['products:view', 'products:create']);
  const denied = await importFile(owner, IMPORTS, file);
  await platform.setPermissions(owner, ['*']);
  expect(denied.refusals.map(({ message }) => message)).toEqual([
    expect.stringMatching(/düzenleme yetkisi gerekir/),
    '555 barkodu Un kartında kullanılıyor',
    'Yeni bir kart için ürün adı gereklidir',
  ]);
  expect((await importFile(owner, IMPORTS, file)).changes).toMatchObject([
    { detail: 'Satış fiyatı: ₺10,00 → ₺12,50' },
  ]);
  expect(await find('U-1')).toEqual([{ ...item, salePrice: '12.50', version: 2 }]);
  const { refusals } = await importFile(owner, IMPORTS, 'Kod;Tür\nU-1;Hizmet');
  expect(refusals).toMatchObject([
    { column: 'Tür', message: expect.stringMatching(/sonradan değiştirilemez/) },
  ]);
});

test('an import that stopped half way is finished by two at once, and nothing is doubled', async () => {
  const lines = ['Kod;Ad', ...Array.from({ length: 1100 }, (_, index) => `R${index};Rulman`), 'R0;Yine'];
  await importFile(owner, IMPORTS, lines.slice(0, 301).join('\n'));
  const results = await Promise.all(
    ['a', 'b'].map((id) => uploadOk(owner, `${IMPORTS}?commit=true&progressId=${id}`, lines.join('\n'))),
  );
  expect(results[0].created + results[1].created).toBe(800);
  expect(results[0].refusals).toEqual([{ row: 1102, column: 'Kod', message: 'Aynısı 2. satırda da var' }]);
  expect((await owner.get('/api/products/items?q=rulman')).total).toBe(1100);
  expect(await owner.get(`${IMPORTS}/progress/a`)).toEqual({ done: 1101, total: 1101 });
});

test.each([
  ['over 20 MB', () => Buffer.alloc(20 * 1024 * 1024 + 1, 'a'), 413, /en fazla 20 MB/],
  ['over 200,000 rows', () => `Kod;Ad\n${'1;a\n'.repeat(200_200)}`, 422, /en fazla 200.000 satır/],
  ['without codes', () => 'Ad;Fiyat\nUn;5', 422, /"Stok kodu" sütunu bulunamadı/],
])('a file %s is refused whole, with the cause', async (_, file, status, detail) => {
  const reply = await upload(owner, `${IMPORTS}?commit=true`, file());
  expect(reply).toMatchObject({ status, body: { detail: expect.stringMatching(detail) } });
});
