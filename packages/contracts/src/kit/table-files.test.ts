import { formatMoneyIn, formatNumber } from '@ta/domain';
import { tableFromShown } from './shown-table';
import { csvOf, unguardCsvText } from './table-csv';

const read = (texts, numeric = true) => {
  const { columns, rows } = tableFromShown([{ header: 'A', numeric, texts }]);
  return columns.map(({ header, type }, index) => [header, type, ...rows.map(({ cells }) => cells[index])]);
};

test('a shown amount reads back to the digit', () => {
  const amounts = ['0.00', '-0.01', '999.99', '1000.00', '-999999999999.99', '1.234567'];
  expect(read(amounts.map((each) => formatMoneyIn('TRY', each)))).toEqual([['A', 'money', ...amounts]]);
  expect(read(['1250', '1.25'].map((each) => formatNumber(each)))).toEqual([['A', 'number', '1250', '1.25']]);
  expect(read(['%12,5', '%-3', '-%4', ''])).toEqual([['A', 'percent', '12.5', '-3', '-4', null]]);
});

test('a currency or a unit gets a column of its own, and a word among figures stays', () => {
  expect(read(['₺5,00', '-$1.000,00'])).toEqual([
    ['A', 'money', '5.00', '-1000.00'],
    ['A para birimi', 'text', 'TRY', 'USD'],
  ]);
  expect(read(['+1.200 Koli', 'Tükendi'])).toEqual([
    ['A', 'number', '1200', 'Tükendi'],
    ['A birimi', 'text', 'Koli', null],
  ]);
});

test('dates become dates, and codes stay text', () => {
  expect(read(['31.12.2026', 'Süresiz'], false)).toEqual([['A', 'date', '2026-12-31', 'Süresiz']]);
  expect(read(['31.12.2026 14:05'], false)).toEqual([['A', 'moment', '2026-12-31T14:05']]);
  expect(read(['0123456789', '120.001'], false)).toEqual([['A', 'text', '0123456789', '120.001']]);
});

test('a CSV file is what Turkish Excel expects', () => {
  const types = ['text', 'money', 'date', 'moment', 'percent'];
  const csv = csvOf({
    columns: types.map((type) => ({ header: type, type })),
    rows: [
      { cells: ['Işık; "Şişe"\nA.Ş.', '-1234.50', '2026-12-31', '2026-12-31T14:05', '12.5'] },
      { cells: [null, '=1+1', '2026-02-31', null, null] },
    ],
  });
  expect(csv).toBe(
    '\uFEFFtext;money;date;moment;percent\r\n' +
      '"Işık; ""Şişe""\nA.Ş.";-1234,50;31.12.2026;31.12.2026 14:05;12,5%\r\n' +
      ";'=1+1;2026-02-31;;\r\n",
  );
});

test.each(['=1+1', '+90 532', '-2+3', '@SUM(A1)', ' =1', "'=1"])(
  '%s stays text in a CSV file, reversibly',
  (text) => {
    const [, field] = csvOf({ columns: [{ header: 'A', type: 'text' }], rows: [{ cells: [text] }] }).split(
      '\r\n',
    );
    expect(field).toBe(`'${text}`);
    expect(unguardCsvText(field)).toBe(text);
  },
);
