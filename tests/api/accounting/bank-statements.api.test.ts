import { countsOf, importFile, upload, uploadOk } from '../../support/imports';
import { usePlatform } from '../../support/platform';
import { inWindows1254 } from '../../support/windows-1254';
import { API } from './books';
import { openTreasury } from './treasury';

const platform = usePlatform();
const IMPORTS = `${API}/bank-statements/imports`;
const IBAN = 'TR809999900000000000000001';
const SUPPLIER_IBAN = 'TR330006100519786457841326';
let shop;
let serial = 0;

beforeAll(async () => {
  shop = await openTreasury(platform);
});

/** A new bank account, with short ways to work on its statements. */
async function openBank(details = {}) {
  const account = await shop.post('/money-accounts', { kind: 'bank', name: `Banka ${++serial}`, ...details });
  const path = `/money-accounts/${account.id}`;
  const form = (fields) => ({ accountId: account.id, ...fields });
  return {
    ...account,
    load: (rows, fields?) =>
      importFile(shop.owner, IMPORTS, Array.isArray(rows) ? rows.join('\r\n') : rows, form(fields)),
    preview: (rows, fields?) => uploadOk(shop.owner, IMPORTS, rows.join('\n'), form(fields)),
    lines: async (state = 'open') => (await shop.get(`${path}/bank-lines?state=${state}`)).items,
    check: async () => (await shop.get(`${path}/bank-standing`)).check,
    files: async () => (await shop.get(`${path}/bank-statements`)).items,
    open: (date, amount) => shop.post(`${path}/opening`, { date, amount }),
  };
}

const match = ({ id }, decision) => shop.attempt(`/bank-lines/${id}/match`, decision);
const unmatch = ({ id }) => shop.attempt(`/bank-lines/${id}/unmatch`);
const amountsOf = (lines) => lines.map(({ amount }) => amount);

describe('importing a bank statement', () => {
  it('reads Turkish amounts in either encoding, refuses the row in another form, and adds nothing twice', async () => {
    const bank = await openBank();
    const amounts = ['1.250', '-7,50', '12.345,67', '0,5', '1,234.56'];
    const text = ['Tarih;Açıklama;Tutar', ...amounts.map((amount) => `03.12.2026;Işık;${amount}`)].join(
      '\r\n',
    );
    expect(await bank.load(inWindows1254(text))).toMatchObject({
      created: 4,
      refusals: [{ row: 6, column: 'Tutar' }],
    });
    expect(countsOf(await bank.load(text))).toEqual([0, 0, 4, 1]);
    expect(await bank.lines()).toMatchObject(
      ['1250.00', '-7.50', '12345.67', '0.50'].map((amount) => ({
        amount,
        date: '2026-12-03',
        description: 'Işık',
      })),
    );
  });

  it('joins a newest-first sheet and an MT940 file that overlap, keeping equal payments', async () => {
    const bank = await openBank({ iban: IBAN });
    await bank.load([
      'Hesap No;1234567;Bakiye;1.192,50;TL',
      '',
      'İşlem Tarihi;Açıklama;Borç;Alacak;Bakiye',
      '04.03.2025;EFT ÜCRETİ;7,50;;1.192,50',
      '03.03.2025;HAVALE;0,00;100,00;1.200,00',
      '03.03.2025;HAVALE;;100,00;1.100,00',
      '01.03.2025;DEVİR;;1.000,00;1.000,00',
      'Toplam;;7,50;200,00;',
    ]);
    const mt940 = (iban, currency = 'TRY') => [
      ...[
        ':20:1',
        `:25:${iban}`,
        `:60F:C250303${currency}1000,`,
        ':61:250303C100,NTRFA1',
        ':61:250303C100,NTRFA2',
      ],
      ...[':61:250304D7,50NCHGA3', ':61:250304D7,50NCHGA4', `:62F:C250304${currency}1185,`],
    ];
    expect(countsOf(await bank.load(mt940(IBAN), { name: 'mart.sta' }))).toEqual([1, 0, 3, 0]);
    expect(amountsOf(await bank.lines())).toEqual(['100.00', '100.00', '-7.50', '-7.50']);
    expect(await bank.check()).toMatchObject({ date: '2025-03-04', bank: '1185.00', unexplained: '1000.00' });
    expect((await bank.preview(mt940('TR039999901234567890123456'))).obstacle).toContain("IBAN'ı farklı");
    expect((await bank.preview(mt940(IBAN, 'USD'))).obstacle).toContain('USD cinsinden');
  });

  it('takes nothing of a file whose balances do not add up', async () => {
    const bank = await openBank();
    const rows = 'Tarih;Tutar;Bakiye\n01.03.2025;10,00;10,00\n02.03.2025;5,00;45,00';
    const { status, body } = await upload(shop.owner, `${IMPORTS}?commit=true`, rows, { accountId: bank.id });
    expect([status, body.detail]).toEqual([
      422,
      expect.stringContaining('3. satırda bakiye ₺45,00, oysa hareketler ₺15,00'),
    ]);
    expect(await bank.lines()).toEqual([]);
  });

  it('refuses an oldest row without its amount, unless it only brings the balance', async () => {
    const bank = await openBank();
    const rows = (text) => [
      'Tarih;Açıklama;Tutar;Bakiye',
      `01.03.2025;${text};;10,00`,
      '02.03.2025;EFT;5,00;15,00',
    ];
    expect((await bank.preview(rows('GELEN EFT'))).refusals).toMatchObject([
      { row: 2, message: 'Tutar boş' },
    ]);
    expect(countsOf(await bank.preview(rows('Dönem başı bakiyesi')))).toEqual([1, 0, 1, 0]);
  });

  it("remembers an account's columns, until the file that taught them is removed", async () => {
    const bank = await openBank();
    const file = (day) => ['Gün;Not;Para;Taraf', `0${day}.03.2025;Kira;250,00;B`];
    await bank.load(file(1), { mapping: { date: 'Gün', description: 'Not', amount: 'Para', side: 'Taraf' } });
    await bank.load(file(2));
    expect(amountsOf(await bank.lines())).toEqual(['-250.00', '-250.00']);
    for (const { id } of await bank.files())
      await shop.attempt(`/bank-statements/${id}`, undefined, 'DELETE');
    expect(await bank.lines()).toEqual([]);
    expect((await bank.preview(file(3))).obstacle).toContain('sütunu bulunamadı');
  });
});

describe('matching', () => {
  it('brings the books to the closing balance, and undoing it all takes them back', async () => {
    const { customer, supplier, cash } = shop;
    const bank = await openBank();
    await bank.open('2025-04-01', '1000');
    await shop.owner.patch(`/api/customers/parties/${supplier.id}`, { iban: SUPPLIER_IBAN });
    const [older, quoted] = [
      await shop.bill(customer, '2025-04-01', '900'),
      await shop.bill(customer, '2025-04-02', '600'),
    ];
    const bought = await shop.owe(supplier, '2025-04-02', '240', { supplierNumber: 'CNR2025000000007' });
    await shop.pay('in', customer, '2025-04-05', '50', { method: 'bank', accountId: bank.id });
    await shop.pay('in', customer, '2025-04-03', '70', {
      method: 'cheque',
      cheque: { number: '004101', bank: 'Örnek', dueDate: '2025-04-05' },
    });
    await bank.load([
      'Tarih;Açıklama;Tutar;Bakiye',
      '04.04.2025;FAST ISIK MARKET;50;1050',
      `05.04.2025;EFT FT ${quoted.number};600;1650`,
      '06.04.2025;CNR2025000000007 ODEMESI;-240;1410',
      `06.04.2025;AVANS ${SUPPLIER_IBAN};-100;1310`,
      '07.04.2025;TAKAS ÇEK 4101;70;1380',
      '07.04.2025;EFT ÜCRETİ;-8;1372',
      '08.04.2025;ATM;-200;1172',
      '09.04.2025;SGK 2025/03;-72;1100',
    ]);
    const before = await shop.balances();
    expect(await bank.check()).toMatchObject({
      books: '1050.00',
      unmatched: '100.00',
      notAtBank: '50.00',
      unexplained: '0.00',
    });
    const lines = await bank.lines();
    expect(
      lines.map(({ suggestion }) => suggestion && `${suggestion.decision.kind} ${suggestion.reasons}`),
    ).toEqual([
      'booked amount,date,name',
      'party number,amount',
      'party number,amount',
      'party iban',
      'cheque amount,number,wording',
      'expense wording',
      null,
      null,
    ]);

    const byHand = [
      { kind: 'transfer', accountId: cash.id },
      { kind: 'account', account: '361' },
    ];
    for (const line of lines)
      expect(await match(line, line.suggestion?.decision ?? byHand.shift())).toMatchObject({
        state: 'matched',
      });
    expect(await bank.check()).toMatchObject({
      bank: '1100.00',
      books: '1100.00',
      notAtBank: '0.00',
      timing: '0.00',
      unexplained: '0.00',
    });
    expect(await Promise.all([older, quoted, bought].map(shop.openOf))).toEqual(['780.00', '0.00', '0.00']);
    expect(await shop.balances()).toMatchObject({ 101: '0.00', 361: '72.00' });
    await shop.expectReconciled('2025-04-30');

    await bank.load(['Tarih;Açıklama;Tutar', '09.05.2025;SGK 2025/04;-75']);
    expect((await bank.lines())[0].suggestion).toMatchObject({
      decision: { account: '361' },
      reasons: ['earlier'],
    });
    const [file] = (await bank.files()).slice(-1);
    expect((await shop.attempt(`/bank-statements/${file.id}`, undefined, 'DELETE')).code).toBe(
      'bank-statement/in-use',
    );

    for (const line of lines) expect((await unmatch(line)).state).toBe('open');
    expect(await shop.balances()).toMatchObject({ ...before, 361: '0.00' });
    expect((await bank.lines()).slice(0, -1)).toEqual(lines);
    await shop.expectReconciled('2025-04-30');
  });

  it('enters a line once, gives a movement to one line, and frees the line when the movement is reversed', async () => {
    const bank = await openBank();
    const pay = (amount) =>
      shop.pay('in', shop.customer, '2025-06-02', amount, { method: 'bank', accountId: bank.id });
    const payments = [await pay('30'), await pay('70')];
    await bank.load(['Tarih;Açıklama;Tutar', '02.06.2025;TOPLU;100', '02.06.2025;TOPLU;100']);
    const [first, second] = await bank.lines();
    const lineIds = (await shop.get(`/bank-lines/${first.id}/candidates`)).items.map(({ id }) => id);

    expect((await match(first, { kind: 'booked', lineIds: lineIds.slice(1) })).code).toBe(
      'bank-line/other-amount',
    );
    expect((await match(first, { kind: 'booked', lineIds })).booked).toHaveLength(2);
    expect((await match(second, { kind: 'booked', lineIds })).code).toBe('bank-line/not-available');
    expect((await match(second, { kind: 'account', account: '120' })).detail).toContain(
      'tahsilat ya da ödeme',
    );
    const twice = await Promise.all([1, 2].map(() => match(second, { kind: 'account', account: '642' })));
    expect(twice.map(({ code, state }) => code ?? state).sort()).toEqual(['bank-line/decided', 'matched']);
    expect(await shop.holds(bank)).toBe('200.00');

    await shop.reverse('payments', payments[0], '2025-06-03');
    expect(await bank.lines()).toMatchObject([{ id: first.id, booked: [] }]);
    expect(amountsOf((await shop.get(`/bank-lines/${first.id}/candidates`)).items)).toEqual(['70.00']);
  });

  it('works in the currency of a foreign account', async () => {
    const bank = await openBank({ currency: 'USD' });
    await bank.load([
      'Tarih;Açıklama;Tutar (USD);Bakiye',
      '02.07.2025;DÖVİZ ALIŞ;100;100',
      '03.07.2025;SWIFT MASRAFI;-10;90',
    ]);
    const [purchase, charge] = await bank.lines();
    await match(purchase, { kind: 'transfer', accountId: shop.cash.id, otherAmount: '4000' });
    expect((await match(charge, charge.suggestion.decision)).detail).toContain('kayıtlı USD kuru yok');
    await match(charge, { ...charge.suggestion.decision, exchangeRate: '41' });
    expect(await bank.check()).toMatchObject({ bank: '90.00', books: '90.00', notAtBank: '0.00' });
    await unmatch(charge);
    expect(await shop.get(`/money-accounts/${bank.id}`)).toMatchObject({
      balance: '100.00',
      balanceInLira: '4000.00',
      unmatched: 1,
    });
  });

  it('never changes a closed month', async () => {
    const bank = await openBank();
    await bank.load([
      'Tarih;Açıklama;Tutar;Bakiye',
      '10.01.2025;FAİZ;5;5',
      '11.01.2025;FAİZ;6;11',
      '12.01.2025;BLOKE;1;12',
    ]);
    const [early, late, other] = await bank.lines();
    const interest = { kind: 'account', account: '642' };
    await match(early, interest);
    await shop.post('/periods/2025-01/close');

    expect([(await unmatch(early)).code, (await match(late, interest)).code]).toEqual([
      'period/locked',
      'period/locked',
    ]);
    await match(late, { ...interest, date: '2025-02-01' });
    await match(other, { kind: 'ignore' });
    expect(await bank.check()).toMatchObject({
      bank: '12.00',
      books: '5.00',
      timing: '6.00',
      ignored: '1.00',
      unexplained: '0.00',
    });
  });
});
