import { hledgerText } from './hledger-text';

test("users' text cannot start a comment, an account level, an amount or a line", () => {
  const postings = [
    { path: ['120 Alıcılar', 'A:B  5 TRY;\n    999 x'], amount: 150n },
    { path: ['600 Satışlar'], amount: -150n },
  ];
  const text = hledgerText('Başlık\ninclude x', [
    { date: '2025-01-02', number: '2025-000001', description: 'Bir;\r\niki', postings },
  ]);
  expect(text.trimEnd().split('\n')).toEqual([
    '; Başlık include x',
    'commodity 1000.00 TRY',
    '',
    '2025-01-02 (2025-000001) Bir iki',
    '    120 Alıcılar:A B 5 TRY 999 x  1.50 TRY',
    '    600 Satışlar  -1.50 TRY',
  ]);
});
