import { itemsImport } from '@ta/contracts';
import { readSheet } from '@ta/table-reader';
import writeExcelFile from 'write-excel-file/node';
import { checkRows, obstacleIn } from './check-rows';
import { sheetFieldsOf } from './read-upload';

const { fields } = itemsImport;

async function read(content, extra = {}) {
  const request = { name: 'a.csv', bytes: Buffer.from(content), fields: sheetFieldsOf(fields), maxRows: 5 };
  const sheet = await readSheet({ ...request, ...extra });
  const [{ rows, refusals }] = checkRows(fields, sheet);
  return { ...sheet, rows, refusals, obstacle: obstacleIn(fields, sheet) };
}

const workbook = (...sheets) => writeExcelFile(sheets.map(([sheet, data]) => ({ sheet, data }))).toBuffer();

test('headers are recognised in any case, the surest first, and the user may overrule them', async () => {
  const file = 'Açıklama;STOK_KODU;productName;Fiyat;Fiyat\nuzun;1;Un;5;6';
  expect((await read(file)).rows).toEqual([{ row: 2, code: '1', name: 'Un', salePrice: '5' }]);
  const mapping = { name: null, purchasePrice: 'Fiyat', salePrice: 'Fiyat (2)' };
  expect((await read(file, { mapping })).rows).toEqual([
    { row: 2, code: '1', salePrice: '6', purchasePrice: '5' },
  ]);
});

test("the sheet that fits is read, with Excel's percentages, long numbers and formula results", async () => {
  const data = [['Fiyat listesi'], ['Kod', 'KDV', 'Barkod', 'Fiyat'], [7, 0.01, 8690000000012, 100 / 1.2]];
  const { rows, layout } = await read(
    await workbook(
      [
        'Kapak',
        [
          ['Yıl', 'Ay'],
          [2026, 1],
        ],
      ],
      ['Stok', data],
    ),
  );
  expect(layout).toMatchObject({ sheet: 'Stok', sheets: ['Kapak', 'Stok'] });
  expect(rows).toEqual([
    { row: 3, code: '7', vatRate: '1', barcode: '8690000000012', salePrice: '83.333333' },
  ]);
});

test.each(['8 690 000 000 012', '8.690.000.000.012', '8690000000012.0'])(
  'a barcode saved as %s keeps its digits',
  async (cell) => {
    expect((await read(`Kod;Barkod\n1;${cell}`)).rows).toMatchObject([{ barcode: '8690000000012' }]);
  },
);

test('a record that looks like a total is kept, and a total is not', async () => {
  const codesIn = async (file) => (await read(`Kod;Ad;Fiyat\n1;Un;5\n${file}`)).rows.map(({ code }) => code);
  expect(await codesIn('2;Colgate Total;6\n3;;7')).toEqual(['1', '2', '3']);
  expect(await codesIn('2;Tuz;6\n;Genel Toplam;11')).toEqual(['1', '2']);
});

test('dollars are never taken for lira, nor a doubtful point read silently', async () => {
  expect((await read('Kod;Fiyat (USD)\n1;5')).obstacle).toMatch(/"Fiyat \(USD\)" sütunu USD cinsinden/);
  expect((await read('Kod;Fiyat;Döviz\n1;5;TL\n2;5;$')).refusals).toMatchObject([
    { row: 3, column: 'Döviz' },
  ]);
  expect((await read('Kod;Fiyat\n1;1.250\n2;12.5')).notes).toEqual([
    expect.stringMatching(/"1.250" iki türlü/),
  ]);
});

test.each([6, 200])('%i rows are refused where five are allowed, as CSV and as XLSX', async (count) => {
  const data = [['Kod', 'Ad'], ...Array.from({ length: count }, (_, index) => [index, 'Un'])];
  for (const file of [data.map((row) => row.join(';')).join('\n'), await workbook(['Stok', data])])
    await expect(read(file)).rejects.toThrow('en fazla 5 satır');
});
