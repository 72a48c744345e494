import { CHECK_TITLES } from '@ta/contracts';
import { usePlatform } from '../../support/platform';
import { API, openShop, tradedShop } from './books';
import { of } from './documents';

const platform = usePlatform();

const inc = (field, by) => ({ $inc: { [field]: by } });

/** The check, where its data is, which record to damage and how (null deletes it), and what the check then says. */
const CORRUPTIONS = [
  [
    'entries-balance',
    'accounting.lines',
    { account: '100.01' },
    inc('debit', 1n),
    /Fiş 2025-\d+ borç ₺300,01/,
  ],
  [
    'account-balances',
    'accounting.lineTotals',
    { account: '600', span: 'month' },
    inc('credit', 1n),
    /600.*Şubat 2025/,
  ],
  [
    'account-balances',
    'accounting.lineTotals',
    { account: '600', span: 'day' },
    inc('credit', 1n),
    /600.*\.02\.2025/,
  ],
  ['party-balances', 'accounting.partyBalances', { account: '120' }, inc('balance', 1n), /Işık Market/],
  [
    'sales-invoices',
    'accounting.lines',
    { account: '600' },
    inc('credit', 1n),
    /SAT\d+ Işık Market; KDV hariç tutar belgede ₺600,00, defterde ₺600,01/,
  ],
  [
    'purchase-invoices',
    'accounting.lines',
    { account: '320' },
    inc('credit', 1n),
    /1200.00 1200.01 .*Çınar Toptan; toplam/,
  ],
  ['open-receivables', 'accounting.openItems', { side: 'debit' }, inc('open', 1n), /Işık Market/],
  [
    'open-receivables',
    'accounting.dueTotals',
    { account: '120', span: 'day' },
    inc('open', 1n),
    /120.*2025 vadeli açık/,
  ],
  ['open-payables', 'accounting.dueTotals', { account: '320', span: 'month' }, null, /320.*2025 vadeli açık/],
  ['open-payables', 'accounting.openItems', { account: '320' }, null, /Çınar Toptan/],
  [
    'received-not-invoiced',
    'accounting.lines',
    { account: '381' },
    inc('credit', 1n),
    /^50.00 50.01 [A-Z]+\d+ belgede ₺50,00, defterde ₺50,01$/,
  ],
  ['cheques-in-hand', 'accounting.cheques', {}, null, /0.00 20.00 THS\S+ .*₺0,00, defterde ₺20,00/],
  ['notes-in-hand', 'accounting.cheques', {}, { $set: { kind: 'note' } }, /20.00 0.00 1 numaralı senet/],
  ['cheques-issued', 'accounting.cheques', {}, { $set: { direction: 'out' } }, /20.00 0.00/],
  ['notes-issued', 'accounting.cheques', {}, { $set: { kind: 'note', direction: 'out' } }, /20.00 0.00/],
  [
    'output-vat',
    'accounting.lines',
    { account: '391' },
    inc('credit', 1n),
    /120.00 120.01 SAT\d+ Işık Market; KDV/,
  ],
  [
    'input-vat',
    'accounting.lines',
    { account: '191' },
    inc('debit', 1n),
    /200.00 200.01 .*Çınar Toptan; KDV/,
  ],
  ['vat-summary', 'accounting.monthlyVat', { section: 'sales' }, inc('vat', 1n), /391.*Şubat 2025.*₺120,01/],
  [
    'cash-flow',
    'accounting.lineTotals',
    { flow: 'customers', span: 'month' },
    inc('credit', 1n),
    /200.00 200.01 .*Şubat 2025, Müşterilerden/,
  ],
  ['stock-moves', 'products.moves', { quantity: { $lt: 0 } }, inc('quantity', 1n), /Çay/],
  ['stock-not-negative', 'products.moves', { quantity: { $gt: 0 } }, null, /Çay/],
  [
    'stock-value',
    'accounting.lines',
    { account: '153' },
    inc('debit', 1n),
    /^650.00 650.01 [A-Z]+\d+ stokta ₺1.000,00, defterde ₺1.000,01$/,
  ],
  [
    'number-series',
    'sales.documents',
    { direction: 'sale' },
    null,
    /1 numara verilmiş, 0 belge.*Eksik: SAT2025000000001/,
  ],
  ['number-series', 'accounting.entries', { kind: 'purchase' }, null, /Yevmiye 2025.*Eksik: 2025-000001/],
  [
    'closed-months',
    'accounting.lines',
    { account: '320' },
    { $set: { date: '2025-01-11' } },
    /320.*Ocak 2025/,
  ],
  ['closed-months', 'accounting.lines', { account: '191' }, null, /191.*Ocak 2025/],
  [
    'event-streams',
    'accounting.cursors',
    { producer: 'sales' },
    { $set: { parked: { seq: 9 } } },
    /işlenemedi/,
  ],
  ['payroll-wages', 'accounting.lines', { account: '335' }, inc('credit', 1n), /39158.58 39158.59/],
  ['payroll-taxes', 'accounting.lines', { account: '360' }, inc('credit', 1n), /3241.42 3241.43/],
  ['payroll-premiums', 'accounting.lines', { account: '361' }, inc('credit', 1n), /18875.00 18875.01/],
  ['staff-advances', 'accounting.lines', { account: '196' }, inc('credit', 1n), /0.00 -0.01/],
];

async function runPayroll(owner) {
  const post = (path, body) => owner.post(`/api/personnel/${path}`, body);
  const hire = { name: 'Deneme Çalışan', department: 'Depo', position: 'Şef', startDate: '2025-03-01' };
  const { id: employeeId } = await post('employees', { ...hire, salary: '50000' });
  await post('advances', { employeeId, date: '2025-03-10', amount: '100' });
  await post('payroll/runs', { month: '2025-03' });
  await post('payroll/runs/2025-03/approve', {});
}

test('every check has a corruption that is tried on it', () => {
  expect(new Set(CORRUPTIONS.map(([name]) => name))).toEqual(new Set(Object.keys(CHECK_TITLES)));
});

describe('books that passed every check', () => {
  let shop;

  beforeAll(async () => {
    shop = await tradedShop(platform);
    const cheque = { number: '1', bank: 'Örnek Bankası', dueDate: '2025-04-01' };
    await shop.pay('in', shop.customer, '2025-03-01', '20', { method: 'cheque', cheque });
    await shop.issue('purchase-delivery', shop.supplier, '2025-03-01', [of(shop.tea, '1', '50')]);
    await runPayroll(shop.owner);
    // A close is refused unless every check passes.
    await shop.owner.post(`${API}/periods/2025-03/close`);
  });

  test.each(CORRUPTIONS)('fail %s when %s is corrupted', async (name, place, which, damage, says) => {
    const collection = platform.collection(...place.split('.'));
    const sound = await collection.findOne({ companyId: shop.owner.me.companyId, ...which });
    const filter = { _id: sound._id };
    await (damage ? collection.updateOne(filter, damage) : collection.deleteOne(filter));
    const failed = await shop.failedChecks();
    await collection.replaceOne(filter, sound, { upsert: true });

    const { expected, actual, problems } = failed.find((check) => check.name === name);
    const named = problems.map(({ subject, text }) => `${subject?.label ?? ''} ${text}`);
    expect([expected, actual, ...named].join(' ')).toMatch(says);
  });

  test('pass again once the damage is undone', async () => {
    expect(await shop.failedChecks()).toEqual([]);
  });
});

test('an owner that is down fails its own checks, and the rest still run', async () => {
  const shop = await tradedShop(platform);
  expect(await shop.failedChecks()).toEqual([]);
  const failed = await platform.whileDown('products', () => shop.failedChecks());
  expect(failed.map((check) => check.name)).toEqual([
    'stock-moves',
    'stock-not-negative',
    'stock-value',
    'event-streams',
  ]);
  expect(failed[2]).toMatchObject({ expected: null, problems: [{ text: 'Stok servisine ulaşılamadı' }] });
  expect(await shop.failedChecks()).toEqual([]);
});

test('an entry that cannot be posted parks its stream until a retry after the repair', async () => {
  const { owner, customer, ...shop } = await openShop(platform);
  const allowRevenue = (isPostable) =>
    platform
      .collection('accounting', 'accounts')
      .updateOne({ companyId: owner.me.companyId, code: '600' }, { $set: { isPostable } });
  await shop.get('/accounts/600');
  await allowRevenue(false);
  await shop.bill(customer, '2025-01-05', '120');
  expect((await shop.failedChecks()).map((check) => check.name)).toEqual([
    'sales-invoices',
    'output-vat',
    'event-streams',
  ]);
  expect(await shop.balances()).toEqual({});

  await allowRevenue(true);
  expect(await owner.post(`${API}/reconciliation/retry`, {})).toMatchObject({ ok: true });
  expect(await shop.balanceOf(customer)).toBe('120.00');
  expect(await shop.failedChecks()).toEqual([]);
});

test('no alarm is raised while trade goes on', async () => {
  const { owner, supplier, customer, tea, ...shop } = await tradedShop(platform);
  let isOpen = true;
  async function trade(price) {
    while (isOpen) {
      await owner.buy(supplier, '2025-03-01', [[tea, '3', price]]);
      await owner.sell(customer, '2025-03-02', [[tea, '2', '150']]);
      await shop.pay('in', customer, '2025-03-02', '250');
    }
  }
  const trading = Promise.all(['91.37', '104.10', '99.99'].map(trade));
  try {
    for (let round = 0; round < 5; round++) expect(await shop.failedChecks()).toEqual([]);
  } finally {
    isOpen = false;
    await trading;
  }
  expect(await shop.failedChecks()).toEqual([]);
});
