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
