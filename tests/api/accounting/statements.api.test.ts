import { addDays, businessDateAt } from '@ta/domain';
import { extractText } from 'unpdf';
import { usePlatform } from '../../support/platform';
import { API, openShop, tradedShop } from './books';

const platform = usePlatform();

const debit = (account, amount, more = {}) => ({ account, debit: amount, ...more });
const credit = (account, amount, more = {}) => ({ account, credit: amount, ...more });
const tryEntry = ({ owner }, date, ...lines) =>
  owner.send('POST', `${API}/journal-entries`, { date, description: 'Deneme', lines });
const enter = ({ owner }, date, ...lines) =>
  owner.post(`${API}/journal-entries`, { date, description: 'Deneme', lines });
const tryReversing = ({ owner }, { id }, date) =>
  owner.send('POST', `${API}/journal-entries/${id}/reverse`, { date, reason: 'Yanlış' });
const addAccount = ({ owner }, parent, name = 'Alt hesap', more = {}) =>
  owner.post(`${API}/accounts`, { parent, name, ...more });

const rowsOf = (statement) => statement.parts.flatMap((part) => part.rows);
const figuresOf = (statement, column = 'current') =>
  Object.fromEntries(rowsOf(statement).map((row) => [row.key, row[column].amount]));

describe('the chart', () => {
  test('sub-accounts take postings and roll up to their main account', async () => {
    const shop = await openShop(platform);
    expect((await addAccount(shop, '770', 'Kira')).code).toBe('770.01');
    expect((await addAccount(shop, '770', 'Enerji', { number: 10 })).code).toBe('770.10');
    expect((await addAccount(shop, '770.10', 'Elektrik')).code).toBe('770.10.001');
    await enter(shop, '2025-03-01', debit('770.01', '100'), debit('770.10.001', '40'), credit('100', '140'));

    expect(await shop.balances()).toEqual({ 100: '-140.00', 770: '140.00' });
    const detailed = await shop.get('/trial-balance?detailed=true');
    expect(detailed.rows.map((row) => row.code)).toEqual([
      '100',
      '100.01',
      '770',
      '770.01',
      '770.10',
      '770.10.001',
    ]);
    expect(detailed.totals.debit).toBe('140.00');
    expect(await shop.get('/accounts/770/lines')).toMatchObject({ total: 2, closing: '140.00' });
    expect((await shop.get('/journal-entries?account=770.10')).total).toBe(1);
    expect((await shop.owner.patch(`${API}/accounts/770.01`, { name: 'Depo kirası' })).balance).toBe(
      '100.00',
    );

    for (const [body, cause] of [
      [{ parent: '77' }, 'üç haneli'],
      [{ parent: '102' }, 'Kasa ve banka'],
      [{ parent: '120' }, 'cari kartı'],
      [{ parent: '770.10.001' }, 'iki kademe'],
      [{ parent: '770', number: 10 }, 'zaten var'],
      [{ parent: '770', number: 100 }, 'en fazla 99'],
    ]) {
      const reply = await shop.owner.send('POST', `${API}/accounts`, { name: 'Deneme', ...body });
      expect(reply.body.detail).toContain(cause);
    }
    expect((await shop.owner.send('PATCH', `${API}/accounts/770`, { name: 'Başka' })).status).toBe(409);
  });

  test('automatic postings follow the rules, and a cancellation follows its document', async () => {
    const shop = await tradedShop(platform);
    for (const parent of ['600', '600', '391']) await addAccount(shop, parent);
    const save = (...rules) => shop.owner.send('PUT', `${API}/posting-rules`, { rules });
    await save({ account: '600.01', vatRate: '20' }, { account: '600.02' }, { account: '391.01' });
    const lines = [
      [shop.freight, '1', '100'],
      [shop.freight, '1', '10', { vatRate: '10' }],
    ];
    const sale = await shop.owner.sell(shop.customer, '2025-03-01', lines);
    expect((await shop.entriesOf(sale)).sale.slice(1)).toEqual([
      '600.01 0.00 100.00',
      '600.02 0.00 10.00',
      '391.01 0.00 20.00',
      '391.01 0.00 1.00',
    ]);
    expect(await shop.failedChecks()).toEqual([]);

    await save({ account: '600.02' });
    await shop.cancel(sale, '2025-03-02');
    expect(await shop.balances('?detailed=true')).toMatchObject({
      '600.01': '0.00',
      '600.02': '0.00',
      '391.01': '0.00',
    });
    await addAccount(shop, '191');
    await save({ account: '191.01', vatRate: '20' });
    const receipt = { date: '2025-03-03', description: 'Kırtasiye', amount: '120', vatRate: '20' };
    const expense = await shop.owner.post(`${API}/expenses`, receipt);
    expect((await shop.entriesOf(expense)).expense).toContain('191.01 20.00 0.00');
    expect(await shop.failedChecks()).toEqual([]);

    expect((await save({ account: '100' })).body.detail).toContain('yönlendirilemez');
    expect((await save({ account: '600.09' })).body.detail).toContain('bulunamadı');
    expect((await save({ account: '600.01' }, { account: '600.02' })).body.detail).toContain('iki kez');
  });
});

describe('a manual entry', () => {
  test('is refused, with the cause, unless it balances and respects the sub-ledgers', async () => {
    const shop = await openShop(platform);
    const other = await openShop(platform);
    for (const [line, cause] of [
      [debit('770', '99.99'), 'Fiş denk değil: borç ₺99,99, alacak ₺100,00'],
      [debit('770', 'yüz'), 'Geçerli bir sayı'],
      [debit('770', '100', { credit: '1' }), 'hem borç hem alacak'],
      [debit('77', '100'), 'hesap grubudur'],
      [debit('770.55', '100'), 'hesap bulunamadı'],
      [debit('120', '100'), 'cari seçin'],
      [debit('320', '100', { partyId: other.supplier.id }), 'Cari bulunamadı'],
      [debit('770', '100', { partyId: shop.supplier.id }), 'yalnızca 120 ve 320'],
      [debit('153', '100'), 'stok kayıtlarından'],
      [debit('101', '100'), 'çek ve senet'],
      [debit('690', '100'), 'yıl sonu'],
      [debit('191', '100'), 'oranını seçin'],
      [debit('191', '100', { vatRate: '18' }), 'geçerli değil'],
    ]) {
      const { status, body } = await tryEntry(shop, '2025-03-01', line, credit('100', '100'));
      expect([status, body.detail]).toEqual([400, expect.stringContaining(cause)]);
    }
    expect(await shop.balances()).toEqual({});

    const offset = [debit('391', '20', { vatRate: '20' }), credit('360', '20')];
    expect((await tryEntry(shop, '2025-03-01', ...offset)).body.detail).toContain('Ay sonu');
    const entry = await enter(shop, '2025-01-05', debit('100', '5'), credit('500', '5'));
    expect((await tryReversing(other, entry, '2025-03-01')).status).toBe(404);
    await shop.owner.post(`${API}/periods/2025-01/close`, {});
    expect((await tryEntry(shop, '2025-01-31', debit('100', '1'), credit('500', '1'))).body.code).toBe(
      'period/locked',
    );
    expect((await tryReversing(shop, entry, '2025-01-31')).body.code).toBe('period/locked');
  });

  test('settles open items party by party, and its reversal opens them again, once', async () => {
    const shop = await tradedShop(platform);
    const [customer, supplier] = [{ partyId: shop.customer.id }, { partyId: shop.supplier.id }];
    const lines = [
      debit('320', '400', supplier),
      debit('120', '20', customer),
      credit('120', '420', customer),
    ];
    const entry = await enter(shop, '2025-03-10', ...lines);
    expect(entry).toMatchObject({ kind: 'manual', total: '420.00', source: { number: 'MHS2025000000001' } });
    expect([await shop.balanceOf(shop.customer), await shop.openOf(shop.purchase)]).toEqual([
      '20.00',
      '800.00',
    ]);
    expect(await shop.failedChecks()).toEqual([]);

    expect((await tryReversing(shop, entry, '2025-03-09')).body.code).toBe('entry/before-original');
    const replies = await Promise.all([1, 2].map(() => tryReversing(shop, entry, '2025-04-01')));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect([await shop.openOf(shop.sale), await shop.openOf(shop.purchase)]).toEqual(['420.00', '1200.00']);
    expect((await shop.get('/ageing?date=2025-03-31')).total).toBe('20.00');
    expect(await shop.failedChecks()).toEqual([]);

    const [automatic] = (await shop.get(`/journal-entries?sourceId=${shop.sale.id}`)).items;
    expect((await tryReversing(shop, automatic, '2025-04-01')).body.code).toBe('entry/not-manual');
  });
});

describe('the statements', () => {
  let shop;
  const SPAN = 'from=2025-01-01&to=2025-03-15';

  beforeAll(async () => {
    shop = await tradedShop(platform);
    const { owner, customer, supplier, freight } = shop;
    await enter(shop, '2024-12-01', debit('100', '5000'), credit('500', '5000'));
    await enter(
      shop,
      '2024-12-02',
      debit('770', '50'),
      debit('191', '10', { vatRate: '20' }),
      credit('100', '60'),
    );
    await enter(shop, '2025-03-12', debit('255', '700'), credit('100', '700'));
    await enter(shop, '2025-03-16', debit('102', '9000'), credit('300', '9000'));
    await shop.pay('in', await owner.addParty('=Peşinci Bakkal'), '2025-03-03', '80');
    await owner.sell(customer, '2025-04-10', [[freight, '1', '20000', { withholdingCode: '624' }]]);
    await owner.buy(supplier, '2025-04-11', [[freight, '1', '1000', { withholdingCode: '624' }]]);
  });

  test('the balance sheet shows advances apart, and the result of a year that was never closed', async () => {
    const sheet = await shop.get('/balance-sheet?date=2025-03-15');
    expect(figuresOf(sheet)).toMatchObject({
      100: '4620.00',
      120: '420.00',
      153: '600.00',
      255: '700.00',
      assets: '6550.00',
      320: '1200.00',
      '340+': '80.00',
      '580+': '-50.00',
      590: '200.00',
      liabilities: '6550.00',
    });
    expect(figuresOf(sheet, 'prior')).toMatchObject({
      assets: '4950.00',
      591: '-50.00',
      liabilities: '4950.00',
    });
  });

  test('the income statement and the cash flow cover a period that ends mid-month', async () => {
    expect(figuresOf(await shop.get(`/income-statement?${SPAN}`))).toMatchObject({
      'net-sales': '600.00',
      621: '-400.00',
      'net-profit': '200.00',
    });
    expect(figuresOf(await shop.get(`/income-statement?from=2025-01-01&to=2025-12-31`), 'prior')[632]).toBe(
      '-50.00',
    );
    expect(figuresOf(await shop.get(`/cash-flow?${SPAN}`))).toMatchObject({
      opening: '4940.00',
      customers: '380.00',
      investing: '-700.00',
      loans: '0.00',
      closing: '4620.00',
      100: '4620.00',
    });
    expect((await shop.owner.send('GET', `${API}/cash-flow?from=2025-02-01&to=2025-01-01`)).status).toBe(400);
  });

  test('every figure opens lines that add up to it', async () => {
    const paths = ['/balance-sheet?date=2025-03-15', `/income-statement?${SPAN}`, `/cash-flow?${SPAN}`];
    const rows = (await Promise.all(paths.map(shop.get)))
      .flatMap(rowsOf)
      .filter(({ current }) => current.amount !== '0.00');
    expect(
      rows.filter(({ level, current }) => level === 'account' && !current.lines && !current.ageing),
    ).toEqual([]);
    const opening = rows.filter(({ current }) => current.lines);
    expect(opening.length).toBeGreaterThan(30);
    for (const { key, current } of opening) {
      const { balance } = await shop.get(`/lines?${new URLSearchParams(current.lines)}`);
      expect([key, balance.replace('-', '')]).toEqual([key, current.amount.replace('-', '')]);
    }
  });

  test('the KDV summary carries forward, and shows tevkifat on both sides', async () => {
    const { rows, result } = await shop.get('/vat-summary?month=2025-04');
    expect(rows).toMatchObject([
      { section: 'sales', rate: '20', base: '20000.00', withheld: '800.00', vat: '3200.00' },
      { section: 'purchases', rate: '20', base: '1000.00', withheld: '40.00', vat: '200.00' },
    ]);
    expect(result).toMatchObject({ broughtForward: '90.00', payable: '2910.00', withheldPayable: '40.00' });
    expect(await shop.get('/vat-lines?month=2025-04&side=output')).toMatchObject({
      total: 1,
      vat: '3200.00',
    });
    expect(await shop.get('/vat-lines?month=2025-04')).toMatchObject({ total: 2, vat: '3000.00' });
    expect((await shop.get('/vat-summary?month=2024-12')).rows).toMatchObject([
      { base: '50.00', vat: '10.00' },
    ]);
  });

  test('the general ledger runs each account month by month', async () => {
    const { accounts } = await shop.get('/general-ledger?from=2025-02-10&to=2025-03-05');
    expect(accounts[0]).toMatchObject({
      code: '100',
      opening: '4940.00',
      months: [
        { month: '2025-02', debit: '300.00', closing: '5240.00' },
        { month: '2025-03', debit: '80.00', credit: '0.00', closing: '5320.00' },
      ],
    });
  });

  test.each([
    [`trial-balance/export?${SPAN}`, '100 Kasa 4.940,00 380,00 700,00 4.620,00'],
    [`journal/export?${SPAN}`, 'Toplam 3.400,00 3.400,00'],
    [`general-ledger/export?${SPAN}&account=100`, '100 Toplam 380,00 700,00 4.620,00'],
    ['ageing/export?date=2025-03-15', '=Peşinci Bakkal -80,00 -80,00'],
    ['balance-sheet/export?date=2025-03-15', 'Toplamı 4.950,00 6.550,00'],
    [`income-statement/export?${SPAN}`, 'Dönem Net Kârı veya Zararı 0,00 200,00'],
    [`cash-flow/export?${SPAN}`, 'Dönem sonu nakit 0,00 4.620,00'],
    ['vat-summary/export?month=2025-04', 'Satışlar %20 20.000,00 800,00 3.200,00'],
    ['vat-lines/export?month=2025-04&side=input', 'Toplam 1.000,00 40,00 200,00'],
    ['cash-forecast/export?withOverdue=true', 'Bugünkü nakit 13.620,00'],
  ])('%s is a PDF', async (path, expected) => {
    const reply = await fetch(`${shop.owner.url}${API}/${path}&format=pdf`, {
      headers: { cookie: shop.owner.cookie },
    });
    const { text } = await extractText(new Uint8Array(await reply.arrayBuffer()), { mergePages: true });
    expect(text).toContain(expected);
  });
});

test('the forecast places invoices and cheques in the week they fall due', async () => {
  const shop = await openShop(platform);
  const today = businessDateAt(new Date(), 'Europe/Istanbul');
  const invoice = await shop.bill(shop.customer, today, '1000', { dueDate: addDays(today, 14) });
  const cheque = { number: '1', bank: 'Örnek Bankası', dueDate: addDays(today, 35) };
  await shop.pay('in', shop.customer, today, '300', { method: 'cheque', cheque });
  await enter(
    shop,
    today,
    debit('770', '250'),
    credit('320', '250', { partyId: shop.supplier.id, dueDate: addDays(today, 7) }),
  );

  const { weeks } = await shop.get('/cash-forecast');
  expect(weeks.slice(0, 6).map((week) => week.closing)).toEqual([
    '0.00',
    '-250.00',
    '450.00',
    '450.00',
    '450.00',
    '750.00',
  ]);
  const { items } = await shop.get(
    `/cash-forecast/items?kind=receivables&from=${weeks[2].from}&to=${weeks[2].to}`,
  );
  expect(items).toMatchObject([{ source: { id: invoice.id }, partyName: 'Işık Market', amount: '700.00' }]);
});

test('closing a year changes none of its statements, and moves its result to 570 in the next', async () => {
  const shop = await openShop(platform);
  await enter(shop, '2025-12-01', debit('100', '900'), credit('500', '500'), credit('649', '400'));
  await enter(shop, '2025-12-31', debit('770', '70'), debit('720', '30'), credit('100', '100'));
  const YEAR = 'from=2025-01-01&to=2025-12-31';
  const paths = ['/balance-sheet?date=2025-12-31', `/income-statement?${YEAR}`, `/cash-flow?${YEAR}`];
  const read = () => Promise.all([...paths.map(shop.get), shop.balances(`?${YEAR}&beforeClosing=true`)]);
  const before = await read();
  await shop.owner.post(`${API}/periods/2025-12/close`, {});
  await shop.owner.post(`${API}/years/2025/close`, {});
  expect((await shop.balances(`?${YEAR}`))[770]).toBe('0.00');
  expect(await read()).toEqual(before);

  const { lines } = rowsOf(before[1]).at(-1).current;
  expect((await shop.get(`/lines?${new URLSearchParams(lines)}`)).balance).toBe('-300.00');
  const next = await shop.get('/balance-sheet?date=2026-01-31');
  expect(figuresOf(next)).toMatchObject({
    570: '300.00',
    590: '0.00',
    assets: '800.00',
    liabilities: '800.00',
  });
});
