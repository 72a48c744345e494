import { ENTRY_KIND_NAMES, type Paper, type Period, type StatementLine } from '@ta/contracts';
import { abs, amountInWords, formatDate, formatMoney, formatNumber, money } from '@ta/domain';
import { addresseeOf, bankNotesOf, stampOf, type Context, type PaperWriter } from '@ta/service-kit';
import { readWholeStatement } from './party-statement';

const COLUMNS: Paper['columns'] = [
  { header: 'Tarih' },
  { header: 'Belge no' },
  { header: 'Açıklama', grows: true },
  { header: 'Vade' },
  { header: 'Borç', numeric: true },
  { header: 'Alacak', numeric: true },
  { header: 'Bakiye', numeric: true },
];

const unlessZero = (amount: string): string => (money.parse(amount) === 0n ? '' : formatNumber(amount));

function withSide(balance: string, format: (amount: string) => string): string {
  const value = money.parse(balance);
  return format(money.format(abs(value))) + (value === 0n ? '' : value > 0n ? ' (B)' : ' (A)');
}

function rowOf({ date, source, kind, dueDate, debit, credit, balance }: StatementLine): string[] {
  const what = ENTRY_KIND_NAMES[kind];
  return [
    formatDate(date),
    source.number,
    what,
    dueDate ? formatDate(dueDate) : '',
    unlessZero(debit),
    unlessZero(credit),
    withSide(balance, formatNumber),
  ];
}

export async function statementPaper(
  ctx: Context,
  partyId: string,
  { from, to = ctx.today() }: Period,
): Promise<PaperWriter> {
  const { party, items, opening, debit, credit, closing } = await readWholeStatement(ctx, partyId, {
    from,
    to,
  });
  const carried = from
    ? [[formatDate(from), '', 'Devreden bakiye', '', '', '', withSide(opening, formatNumber)]]
    : [];

  return (company) => ({
    title: 'Cari hesap ekstresi',
    reference: formatDate(to),
    stamp: stampOf(company),
    issuer: addresseeOf(company),
    recipient: { label: 'Sayın', ...addresseeOf(party) },
    facts: [
      ['Başlangıç', from ? formatDate(from) : 'İlk hareket'],
      ['Bitiş', formatDate(to)],
    ],
    columns: COLUMNS,
    rows: [...carried, ...items.map(rowOf)],
    totals: [
      ['Dönem borcu', formatMoney(debit)],
      ['Dönem alacağı', formatMoney(credit)],
      ['Bakiye', withSide(closing, formatMoney)],
    ],
    notes: [amountInWords(abs(money.parse(closing))), ...bankNotesOf(company)],
    footnote: '(B) borç bakiyenizi, (A) alacak bakiyenizi gösterir. Tutarlar Türk lirasıdır.',
  });
}
