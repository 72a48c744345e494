import { cluesOf, habitOf } from './clues';
import { suggestMatches } from './suggest';

const IBAN = 'TR809999900000000000000001';
const OWN_IBAN = 'TR039999901234567890123456';
const parties = [
  { id: 'market', name: 'Işık Market Gıda San. ve Tic. Ltd. Şti.', taxNumber: '1234567890' },
  { id: 'hotel', name: 'Işık Market Otelcilik A.Ş.', taxNumber: null },
  { id: 'cinar', name: 'Çınar Toptan', taxNumber: null, iban: IBAN },
];
const invoice = (id, partyId, open, ...words) => ({
  id,
  partyId,
  open,
  words,
  number: id,
  date: '2026-03-01',
});
const documents = [
  invoice('old', 'market', 700n),
  invoice('new', 'market', 500n, 'sat2026000000012'),
  invoice('stay', 'hotel', 900n),
  invoice('bill', 'cinar', -300n, 'cnr2026000000007'),
];
const booked = (id, date, amount, partyId = null) => ({
  id,
  date,
  amount,
  partyId,
  description: id,
  source: { number: id },
});

/** Each line is `[description, amount, extra?]`, on 10 March. */
function suggest(lines, around = {}) {
  const open = lines.map(([text, amount, extra], id) => ({
    id,
    date: '2026-03-10',
    amount,
    clues: cluesOf(text),
    ...extra,
  }));
  const otherAccounts = [{ id: 'savings', name: 'Birikim', iban: OWN_IBAN }];
  const found = suggestMatches(open, {
    parties,
    documents,
    booked: [],
    cheques: [],
    otherAccounts,
    takesExpenses: true,
    ...around,
  });
  return open.map(
    ({ id }) =>
      found.get(id) && {
        ...found.get(id).decision,
        reasons: found.get(id).reasons,
        isSure: found.get(id).isSure,
      },
  );
}

const paid = (partyId, documentIds, reasons, isSure) => ({
  kind: 'party',
  partyId,
  documentIds,
  reasons,
  isSure,
});

describe('the suggestion for a statement line', () => {
  it.each([
    ['GELEN EFT FT.NOSAT2026000000012', 500n, paid('market', ['new'], ['number', 'amount'], true)],
    ['SAT2026000000012 KISMI', 200n, paid('market', ['new'], ['number'], false)],
    ['SAT2026000000012 VE ESKI BORC', 1200n, paid('market', undefined, ['number'], false)],
    ['CNR2026000000007', -300n, paid('cinar', ['bill'], ['number', 'amount'], true)],
    ['FAST TR80 9999 9000 0000 0000 0000 01', -55n, paid('cinar', undefined, ['iban'], true)],
    ['HAVALE VKN:1234567890', 55n, paid('market', undefined, ['tax-number'], true)],
    ['EFT-ISIK MARKET GID SAN TIC', 55n, paid('market', undefined, ['name'], false)],
    ['EFT-ISIK MARKET', 900n, paid('hotel', ['stay'], ['name', 'amount'], true)],
    ['GELEN HAVALE', 700n, paid('market', ['old'], ['amount'], false)],
    ['EFT-ISIK MARKET', 55n, undefined],
    ['ISIK ELEKTRIK', 55n, undefined],
    ['GIDEN HAVALE', -700n, undefined],
    [`VIRMAN ${OWN_IBAN}`, -55n, { kind: 'transfer', accountId: 'savings', reasons: ['iban'], isSure: true }],
    [
      `EFT ÜCRETİ ÇINAR TOPTAN ${IBAN}`,
      -6n,
      { kind: 'expense', expenseAccount: '770', vatRate: '0', reasons: ['wording'], isSure: false },
    ],
  ])('reads "%s" of %d', (text, amount, expected) => {
    expect(suggest([[text, amount]])).toEqual([expected]);
  });

  it('prefers what the books hold, and gives each movement to one line, that of its own party', () => {
    const lines = [
      ['GELEN HAVALE', 500n],
      ['ISIK MARKET GIDA', 500n],
      ['ISIK MARKET GIDA', 500n],
    ];
    expect(suggest(lines, { booked: [booked('receipt', '2026-03-09', 500n, 'market')] })).toMatchObject([
      { kind: 'party', isSure: false },
      { kind: 'booked', lineIds: ['receipt'], isSure: true },
      { kind: 'party', isSure: false },
    ]);
  });

  it("is never another party's movement, nor one of long ago", () => {
    const books = [
      booked('theirs', '2026-03-10', 55n, 'hotel'),
      booked('early', '2026-02-20', 55n, 'market'),
    ];
    expect(suggest([['ISIK MARKET GIDA', 55n]], { booked: books })).toMatchObject([
      { kind: 'party', partyId: 'market' },
    ]);
  });

  it('collects a cheque that is due, instead of crediting its party twice', () => {
    const cheques = [{ id: 'paper', number: '0004101', dueDate: '2026-03-09', amount: 700n }];
    expect(suggest([['TAKAS CEK 4101 ISIK MARKET GIDA', 700n]], { cheques })).toMatchObject([
      { kind: 'cheque', chequeId: 'paper', isSure: true },
    ]);
  });

  it('repeats the last choice for a line that differs only in its figures', () => {
    expect(habitOf('SGK PRİM 2026/02 REF A17', -5n)).toBe(habitOf('SGK PRIM 2026/03 REF B90', -9n));
    expect(habitOf(`EFT ${IBAN}`, -5n)).not.toBe(habitOf(`EFT ${OWN_IBAN}`, -5n));
    const earlier = { decision: { kind: 'account', account: '361' } };
    expect(suggest([['SGK PRİM', -9n, { earlier }]])).toMatchObject([
      { account: '361', reasons: ['earlier'] },
    ]);
  });
});
