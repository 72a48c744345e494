import { buffer } from 'node:stream/consumers';
import { formatNumber, money } from '@ta/domain';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import PdfDocument from 'pdfkit';
import writeExcelFile from 'write-excel-file/node';
import { inWindows1254 } from '../../../tests/support/windows-1254';
import { LIMITS, readContents } from '.';

const bytesOf = (content) => (typeof content === 'string' ? Buffer.from(content) : content);
const read = async (content, name = 'a.csv', options?) =>
  (await readContents(name, bytesOf(content), options)).tables[0];
const valuesOf = ({ columns }) => Object.fromEntries(columns.map(({ header, values }) => [header, values]));
const columnOf = async (header, ...cells) =>
  (await read([`Ad;${header}`, ...cells.map((cell) => `x;${cell}`)].join('\n'))).columns[1];

function pdfOf(lines, options = {}) {
  const pdf = new PdfDocument(options);
  lines.forEach((cells, row) =>
    cells.forEach((cell, column) => pdf.text(cell, 50 + column * 150, 50 + row * 20)),
  );
  pdf.end();
  return buffer(pdf);
}

describe('a Turkish CSV', () => {
  const text =
    'Tarih;Müşteri;Tutar\r\n03.12.2026;Işık;1.250\r\n03.12.2026;Iğdır;-7,50\r\n03.12.2026;Şişe;12.345,67\r\n03.12.2026;Çöp;0,5\r\n';
  const expected = {
    Tarih: Array(4).fill('2026-12-03'),
    Müşteri: ['Işık', 'Iğdır', 'Şişe', 'Çöp'],
    Tutar: ['1250', '-7.50', '12345.67', '0.5'],
  };

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\uFEFF${text}`)],
    ['Windows-1254', inWindows1254(text)],
    ['UTF-16 with tabs', Buffer.from(`\uFEFF${text.replaceAll(';', '\t')}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['a declared delimiter', `sep=;\r\n${text}`],
    [
      'titles, gaps and a total',
      `Satış raporu;;\nTarih:;01.12.2026;\n;;\n${text}\nGENEL TOPLAM;;13.588,67\n\nHazırlayan: Muhasebe`,
    ],
    ['a header repeated at a page break', text.replace('03.12.2026;Şişe', 'Tarih;Müşteri;Tutar\n$&')],
    ['a code fence', `\`\`\`csv\n${text}\`\`\`\n`],
    ['a total with no label', `${text};;13.588,67`],
  ])('reads the same in %s', async (_, content) => {
    const table = await read(content);
    expect(valuesOf(table)).toEqual(expected);
    expect(table.problems).toEqual([]);
  });

  test('a number in the other format is an error of its row, not a thousandth of its value', async () => {
    const table = await read(`${text}03.12.2026;Yeni;1,234.56`);
    expect(table.columns[2].values).toEqual([...expected.Tutar, null]);
    expect(table.problems).toEqual([
      {
        line: 6,
        header: 'Tutar',
        message: '6. satır, Tutar: "1,234.56" sütunun sayı biçimine (1.234,56) uymuyor.',
        cause: '"1,234.56" sütunun sayı biçimine (1.234,56) uymuyor',
      },
    ]);
  });
});

test('any amounts come back exactly, in Turkish or English form', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.bigInt(-money.max, money.max), { minLength: 1 }),
      fc.boolean(),
      async (amounts, isEnglish) => {
        const decimals = amounts.map((amount) => money.format(amount));
        const swap = (text) => text.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'));
        const cells = decimals.map((decimal) =>
          isEnglish ? swap(formatNumber(decimal)) : formatNumber(decimal),
        );
        expect((await columnOf('Tutar', ...cells)).values).toEqual(decimals);
      },
    ),
  ));

test('signs, currencies and spaces around a number are understood', async () => {
  const column = await columnOf(
    'Tutar',
    '₺1.234,50',
    '1 234,50 TL',
    '(7,50)',
    '7,50-',
    '-₺7,50',
    '−7,50',
    '?12,00',
    '-',
    '1,5E+3',
  );
  expect(column).toMatchObject({
    currency: 'TRY',
    values: ['1234.50', '1234.50', '-7.50', '-7.50', '-7.50', '-7.50', '12.00', null, '1500'],
  });
});

test('an amount in another currency than its column is left out', async () => {
  expect((await columnOf('Tutar', '10 TL', '20 TL', '$30')).values).toEqual(['10', '20', null]);
});

test('each column has its own decimal mark', async () => {
  expect(valuesOf(await read('Tutar;Miktar\n1.250;1.250\n7,5;2.5'))).toEqual({
    Tutar: ['1250', '7.5'],
    Miktar: ['1.250', '2.5'],
  });
});

test('what can be read two ways says how it was read', async () => {
  const { notes, columns } = await read('Tarih;Tutar\n01/02/2026;1.250');
  expect(columns.map(({ values }) => values[0])).toEqual(['2026-02-01', '1250']);
  expect(notes).toEqual([
    expect.stringMatching(/^2\. satır, Tarih: "01\/02\/2026" iki türlü/),
    expect.stringContaining('1.250,00 olarak okundu'),
  ]);
});

test.each([
  '3.12.26',
  '2026-12-03',
  '03.12.2026 14:05',
  '3 Aralık 2026',
  '03-Dec-26',
  '"Dec 3, 2026"',
  '46359',
  '20261203',
  '2026-12-02T21:00:00.000Z',
])('%s is 3 December', async (cell) =>
  expect((await columnOf('Tarih', cell)).values).toEqual(['2026-12-03']),
);

test('one date that can only be month first decides its column, and a note says so', async () => {
  const { columns, notes } = await read('Tarih;Ad\n12/03/2026;Un\n12/31/2026;Tuz');
  expect(columns[0].values).toEqual(['2026-12-03', '2026-12-31']);
  expect(notes).toEqual([expect.stringMatching(/"12\/03\/2026" iki türlü okunabilir; önce ay/)]);
});

test('identifiers stay text, and one that Excel has shortened is reported', async () => {
  expect(await columnOf('Stok Kodu', '007', '="008"', '12')).toMatchObject({
    kind: 'text',
    values: ['007', '008', '12'],
  });
  expect((await read('Barkod;Ad\n8,69E+12;Un')).problems[0].message).toContain(
    'Excel tarafından kısaltılmış',
  );
  expect((await read('Raf;Ad\n1.10;Un', 'a.csv', { kindOf: () => 'text' })).columns[0].values).toEqual([
    '1.10',
  ]);
});

test('a firm called Total is a row like any other', async () => {
  expect(
    (await read('Müşteri;Ürün;Tutar\nTotal;Yağ;5\nToplam Gıda;Un;6\nAk;Un;7\nToplam;;18')).lines,
  ).toEqual([2, 3, 4]);
});

test.each(['Yıl Toplamı', 'Toplam Satış'])(
  '"%s" at the foot of two columns is not counted again',
  async (label) => {
    expect((await read(`Ay;Tutar\nEkim;5\nKasım;6\n${label};11`)).lines).toEqual([2, 3]);
  },
);

test('a row of units joins the header, and a scale is pointed out', async () => {
  const { columns, notes } = await read('Ad;Tutar\n;(bin USD)\nAk;5');
  expect(columns[1]).toMatchObject({ header: 'Tutar (bin USD)', currency: 'USD', values: ['5'] });
  expect(notes).toEqual([expect.stringContaining('"bin" cinsindendir')]);
});

test('a row with a stray delimiter is left out, not shifted', async () => {
  const table = await read('Ad,Tutar\nA,1.5\nB,2,5\nC,3');
  expect(table.lines).toEqual([2, 4]);
  expect(table.problems[0].message).toMatch(/^3\. satırda başlıktakinden fazla hücre/);
});

test('JSON records are flattened, and their numbers need no guessing', async () => {
  const records = [{ müşteri: { ad: 'Ak' }, tutar: 1.125 }, { tutar: 0.1 + 0.2 }];
  for (const text of [
    JSON.stringify({ veri: records }),
    records.map((each) => JSON.stringify(each)).join('\n'),
  ])
    expect(valuesOf(await read(text, 'a.json'))).toEqual({
      'müşteri.ad': ['Ak', null],
      tutar: ['1.125', '0.3'],
    });
});

test("a workbook's dates, numbers and codes are kept", async () => {
  const date = { value: new Date('2026-12-03T00:00:00Z'), type: Date, format: 'dd.mm.yyyy' };
  const file = await writeExcelFile([
    ['Rapor'],
    [],
    ['Tarih', 'Kod', 'Tutar'],
    [date, '007', 1.125],
    ['Toplam', null, 1.125],
  ]).toBuffer();
  const table = await read(file, 'a.xlsx');
  expect(valuesOf(table)).toEqual({ Tarih: ['2026-12-03'], Kod: ['007'], Tutar: ['1.125'] });
  expect(table.lines).toEqual([4]);
});

test('a code is read as Excel shows it, and one that lost digits or is a formula error is refused', async () => {
  const codes = [{ value: 123, format: '00000' }, 123, 1234567890123450, 869000000001234, 404, '3.0E+01'];
  const written = await writeExcelFile([['Kod', 'Ad'], ...codes.map((code) => [code, 'Un'])]).toBuffer();
  const parts = unzipSync(written);
  const sheet = 'xl/worksheets/sheet1.xml';
  parts[sheet] = strToU8(strFromU8(parts[sheet]).replace(/(<c r="A6")[^>]*><v>404/, '$1 t="e"><v>#N/A'));
  const table = await read(zipSync(parts), 'a.xlsx');
  expect(valuesOf(table).Kod).toEqual(['00123', '123', null, '869000000001234', null, '30']);
  expect(table.problems.map(({ cause }) => cause)).toEqual([
    expect.stringContaining('kısaltılmış'),
    expect.stringContaining('"#N/A" bir formül hatası'),
  ]);
});

test("a PDF's one table is read, and prose stays text", async () => {
  const file = await pdfOf([
    ['Rapor'],
    ['Cari', 'Adet', 'Tutar'],
    ['Ak Ticaret', '2', '1.200,50'],
    ['Gen Ltd', '1', '799,50'],
    ['Toplam', '', '2.000,00'],
  ]);
  expect(valuesOf(await read(file, 'a.pdf'))).toEqual({
    Cari: ['Ak Ticaret', 'Gen Ltd'],
    Adet: ['2', '1'],
    Tutar: ['1200.50', '799.50'],
  });
  const prose = 'Satışlar arttı, giderler azaldı.\nKasımda ciro 1.200,50 TL oldu.';
  expect(await readContents('a.txt', Buffer.from(prose))).toEqual({ tables: [], text: prose });
});

test('a small workbook that unzips past the limit is refused', async () => {
  const limit = jest.replaceProperty(LIMITS, 'unzippedBytes', 2 ** 20);
  const zip = zipSync({ 'xl/workbook.xml': new Uint8Array(2 ** 20 + 1) });
  await expect(read(zip, 'a.xlsx')).rejects.toThrow('1 MB sınırını aşıyor');
  limit.restore();
});

test.each([
  ['a.csv', 'Dosya boş', () => ' \n'],
  ['a.csv', 'veri satırı bulunamadı', () => 'Ad;Tutar\n'],
  ['a.csv', '2. satırda açılan çift tırnak', () => 'Ad;Tutar\n"Ak;1\nB;2'],
  ['a.csv', 'metin değil', () => Buffer.from([0x89, 0x50, 0, 1, 2])],
  ['a.csv', 'en fazla 200 sütun', () => `${'a;'.repeat(201)}\n${'1;'.repeat(201)}`],
  ['a.json', 'geçerli bir JSON değil', () => '[{"a": 1'],
  ['a.json', 'en fazla 32 düzey', () => '['.repeat(40) + ']'.repeat(40)],
  ['a.xlsx', 'şifreli, bozuk ya da çok eski', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['a.xlsx', 'bozuk olabilir', () => 'PK\x03\x04 yarım'],
  ['a.pdf', 'taranmış', () => pdfOf([])],
  ['a.pdf', 'şifreli', () => pdfOf([['Gizli']], { userPassword: 'x' })],
  ['a.pdf', 'bozuk', () => 'PDF değil'],
])('%s is refused with "%s"', async (name, message, make) => {
  await expect(read(await make(), name)).rejects.toMatchObject({
    name: 'UnreadableFile',
    message: expect.stringContaining(message),
  });
});
