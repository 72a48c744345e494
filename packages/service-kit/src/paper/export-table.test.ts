import { unzipSync, strFromU8 } from 'fflate';
import { extractText } from 'unpdf';
import { renderTable } from './export-table';

const company = { name: 'Iğdır Şişe', isSample: true };
const table = {
  title: 'Mizan: [deneme]',
  subtitle: '01.01.2026 – 31.12.2026',
  columns: [
    { header: 'Ad', type: 'text' },
    { header: 'Tarih', type: 'date' },
    { header: 'Tutar', type: 'money' },
    { header: 'Oran', type: 'percent' },
  ],
  rows: [
    { cells: ['=1+1 <b>\u0007', '2026-12-31', '-999999999999.99', '20'], indent: 1 },
    { cells: ['Toplam ğış', null, '1234.50', null], look: 'total' },
  ],
};

test('a spreadsheet holds real numbers and dates, and text is never a formula', async () => {
  const files = unzipSync(await renderTable(table, 'xlsx', company));
  const sheet = strFromU8(files['xl/worksheets/sheet1.xml']);
  expect(sheet).toContain('<v>-999999999999.99</v>');
  expect(sheet).toContain('<v>46387</v>');
  expect(sheet).toContain('<v>0.2</v>');
  expect(sheet).not.toContain('<f>');
  expect(strFromU8(files['xl/sharedStrings.xml'])).toContain('>=1+1 &lt;b&gt;</t>');
});

test('a PDF shows the same table in Turkish formats', async () => {
  const { text } = await extractText(new Uint8Array(await renderTable(table, 'pdf', company)), {
    mergePages: true,
  });
  for (const expected of [
    'Iğdır Şişe',
    'ÖRNEK VERİ',
    '31.12.2026 -999.999.999.999,99 %20',
    'Toplam ğış 1.234,50',
  ]) {
    expect(text).toContain(expected);
  }
});

test('a table too long to print is refused, with the limit', () => {
  const long = { ...table, rows: Array(10_001).fill(table.rows[0]) };
  expect(() => renderTable(long, 'pdf', company)).toThrow('en fazla 10.000 satır');
});

test('a table too long for a workbook is refused with both limits, and goes whole into a CSV file', async () => {
  const long = { ...table, rows: Array(100_001).fill({ cells: ['a'] }) };
  expect(() => renderTable(long, 'xlsx', company)).toThrow('en fazla 100.000, CSV dosyası en fazla 200.000');
  expect((await renderTable(long, 'csv', company)).toString().trim().split('\n')).toHaveLength(100_002);
}, 60_000);
