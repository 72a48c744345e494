import { strFromU8, unzipSync } from 'fflate';
import { usePlatform } from '../../support/platform';
import { API, openShop, tradedShop } from './books';
import { of } from './documents';

const platform = usePlatform();

const written = (lines) => lines.map(({ account, debit, credit }) => `${account} ${debit} ${credit}`);

function closing(shop) {
  const act = (path, body = undefined) => shop.owner.post(API + path, body);
  return {
    ...shop,
    act,
    refusalOf: async (path, body = undefined, method = 'POST') =>
      (await shop.owner.send(method, API + path, body)).body,
    enter: (date, debited, credited, amount) =>
      act('/journal-entries', {
        date,
        description: 'Elle kayıt',
        lines: [
          { account: debited, debit: amount },
          { account: credited, credit: amount },
        ],
      }),
    async proposal(month, kind) {
      const { proposals } = await shop.get(`/periods/${month}/entries`);
      return proposals.find((each) => each.kind === kind);
    },
    entryCount: async () => (await shop.get('/journal-entries')).total,
    async closingBalances(query) {
      const { rows } = await shop.get(`/trial-balance${query}`);
      return Object.fromEntries(
        rows.flatMap((row) => (row.closing === '0.00' ? [] : [[row.code, row.closing]])),
      );
    },
  };
}

const VAN = { name: 'Kamyonet', account: '254', acquiredOn: '2025-01-10', cost: '60000', years: 5 };

test('month-end entries are posted once, and after a reopening only their difference', async () => {
  const shop = closing(await tradedShop(platform));
  const { owner, customer, supplier, tea, act } = shop;
  await act('/assets', VAN);
  await owner.sell(customer, '2025-02-10', [[tea, '5', '150']]);

  await act('/periods/2025-01/entries', {});
  expect(await shop.proposal('2025-02', 'vat-offset')).toMatchObject({ outcome: 'Ödenecek KDV ₺70,00' });
  await Promise.all([act('/periods/2025-02/entries', {}), act('/periods/2025-02/entries', {})]);
  const offset = await shop.balances();
  expect(offset).toMatchObject({ 190: '0.00', 191: '0.00', 391: '0.00', 360: '-70.00', 257: '-2000.00' });

  await act('/periods/2025-02/close');
  expect((await shop.refusalOf('/periods/2025-02/entries', {})).code).toBe('period/locked');
  await act('/periods/2025-02/reopen');
  await owner.buy(supplier, '2025-02-25', [[tea, '5', '100']]);
  expect(written((await shop.proposal('2025-02', 'vat-offset')).lines)).toEqual([
    '190 30.00 0.00',
    '360 70.00 0.00',
    '191 0.00 100.00',
  ]);
  const { proposals } = await act('/periods/2025-02/entries', {});
  expect(proposals.map(({ lines, posted }) => [lines.length, posted.length])).toEqual([
    [0, 1],
    [0, 0],
    [0, 2],
  ]);
  expect((await shop.get('/vat-summary?month=2025-02')).result.carriedForward).toBe('30.00');
  expect(await shop.failedChecks()).toEqual([]);
});

test('a revaluation waits for its rate, and is then proposed like the rest', async () => {
  const shop = closing(await openShop(platform));
  await shop.bill(shop.customer, '2025-01-10', '1200', { currency: 'USD', exchangeRate: '50' });
  expect((await shop.refusalOf('/periods/2025-01/entries', {})).detail).toContain('USD kuru yok');

  await shop.act('/rates', { currency: 'USD', date: '2025-01-31', rate: '52' });
  const { lines } = await shop.proposal('2025-01', 'revaluation');
  expect(written(lines)).toEqual(['120 2400.00 0.00', '646 0.00 2400.00']);
  await shop.act('/periods/2025-01/entries', {});
  expect(await shop.proposal('2025-01', 'revaluation')).toMatchObject({
    lines: [],
    posted: [{ total: '2400.00' }],
  });
  expect(await shop.act('/periods/2025-01/close')).toEqual({ lockedThrough: '2025-01' });
});

test('an asset that is sold leaves the books with its gain, and can be brought back', async () => {
  const shop = closing(await openShop(platform));
  const { act, refusalOf } = shop;
  await shop.enter('2025-01-10', '254', '500', '60000');
  expect((await refusalOf('/assets', { ...VAN, broughtForward: '60000.01' })).status).toBe(400);
  const path = `/assets/${(await act('/assets', VAN)).id}`;
  await act('/periods/2025-02/entries', {});

  expect((await refusalOf(path, { ...VAN, years: 4 }, 'PUT')).code).toBe('asset/has-postings');
  expect((await refusalOf(path, undefined, 'DELETE')).code).toBe('asset/has-postings');
  expect((await refusalOf(`${path}/dispose`, { date: '2025-01-20' })).code).toBe('asset/too-early');

  await shop.owner.sell(shop.customer, '2025-05-05', [[shop.freight, '1', '57000']]);
  const sold = await act(`${path}/dispose`, { date: '2025-05-05', proceeds: '57000' });
  expect(sold).toMatchObject({ state: 'disposed', accumulated: '4000.00', disposal: { result: '1000.00' } });
  expect(await shop.balances()).toMatchObject({ 254: '0.00', 257: '0.00', 600: '0.00', 679: '-1000.00' });
  expect((await shop.proposal('2025-05', 'depreciation')).lines).toEqual([]);
  expect((await refusalOf(`${path}/dispose`, { date: '2025-05-06' })).code).toBe('asset/disposed');
  expect(await shop.failedChecks()).toEqual([]);

  await act(`${path}/reinstate`);
  expect(await shop.balances()).toMatchObject({ 254: '60000.00', 257: '-4000.00', 679: '0.00' });
  expect((await shop.proposal('2025-05', 'depreciation')).total).toBe('1000.00');
  expect((await (await platform.register()).send('GET', API + path)).status).toBe(404);
});

test('each practical check names what it found, and none stops the close', async () => {
  const shop = closing(await tradedShop(platform));
  const { customer, supplier, tea, issue } = shop;
  const found = async () => {
    const { reminders } = await shop.get('/periods/2025-02/review');
    return reminders.flatMap(({ name, problems }) => problems.map(({ subject }) => [name, subject.id]));
  };
  expect(await found()).toEqual([]);

  const delivery = await issue('sale-delivery', customer, '2025-02-10', [of(tea, '1', '150')]);
  const receipt = await issue('purchase-delivery', supplier, '2025-02-11', [of(tea, '1', '100')]);
  const draft = await issue('sale-invoice', customer, '2025-02-12', [of(tea, '1', '150')], { issue: false });
  await issue('sale-delivery', customer, '2025-03-01', [of(tea, '1', '150')]);
  // The month ends with cash in hand, after five days without.
  await shop.pay('out', supplier, '2025-02-15', '100');
  await shop.act('/assets', VAN);
  expect(await found()).toEqual([
    ['uninvoiced-deliveries', delivery.id],
    ['uninvoiced-receipts', receipt.id],
    ['drafts', draft.id],
    ['negative-cash', '100.01'],
    ['asset-register', '254'],
  ]);
  expect(await shop.act('/periods/2025-02/close')).toEqual({ lockedThrough: '2025-02' });
});

test("a closed month's pack holds each report, with the month's figures", async () => {
  const shop = closing(await tradedShop(platform));
  expect((await shop.refusalOf('/periods/2025-02/pack', undefined, 'GET')).code).toBe('period/open');
  await shop.act('/periods/2025-02/close');
  await shop.owner.sell(shop.customer, '2025-03-01', [[shop.tea, '1', '150']]);

  const reply = await fetch(`${platform.url}${API}/periods/2025-02/pack`, {
    headers: { cookie: shop.owner.cookie },
  });
  const files = Object.entries(unzipSync(new Uint8Array(await reply.arrayBuffer())));
  const [name, proof] = files.pop();
  expect([name, strFromU8(proof.slice(0, 4))]).toEqual(['9 Defter denetimi 2025-02.pdf', '%PDF']);
  const textOf = (xlsx) =>
    Object.values(unzipSync(xlsx))
      .map((part) => strFromU8(part))
      .join('');
  const expected = [
    ['Mizan', '>720<'],
    ['Yevmiye', shop.sale.number],
    ['KDV', '>80<'],
    ['Stok', '>600<'],
    ['Alacak', '>420<'],
    ['Borç', '>1200<'],
    ['Satış faturaları', '>720<'],
    ['Alış faturaları', 'Toplam'],
  ];
  expect(files.map(([file, xlsx], index) => [file, textOf(xlsx).includes(expected[index][1])])).toEqual(
    expected.map(([title]) => [expect.stringContaining(title), true]),
  );
});

test('a year closed twice has one closing; the next opens with its balances, and its income statement stands', async () => {
  const shop = closing(await openShop(platform));
  const { owner, supplier, customer, tea, act, refusalOf } = shop;
  const noVat = { vatRate: '0', exemptionCode: '351' };
  await shop.enter('2025-01-02', '100.01', '500', '50000');
  await owner.buy(supplier, '2025-02-01', [[tea, '10', '3000', noVat]]);
  await shop.pay('out', supplier, '2025-02-01', '30000');
  await owner.sell(customer, '2025-12-05', [[tea, '8', '5000', noVat]]);
  await shop.pay('in', customer, '2025-12-05', '40000');
  await shop.enter('2025-12-31', '770', '100.01', '5000');
  const netProfit = async () => {
    const { parts } = await shop.get('/income-statement?from=2025-01-01&to=2025-12-31');
    return parts[0].rows.find((row) => row.key === 'net-profit').current.amount;
  };

  expect((await refusalOf('/years/2025/close')).detail).toBe('Önce Aralık 2025 dönemini kapatın.');
  await act('/periods/2025-12/close');
  const before = await shop.entryCount();
  const [closed] = await Promise.all([act('/years/2025/close'), act('/years/2025/close')]);
  expect(await act('/years/2025/close')).toEqual(closed);
  expect([closed.result, closed.steps.length, await shop.entryCount()]).toEqual(['11000.00', 8, before + 8]);

  const opens = { 100: '55000.00', 153: '6000.00', 500: '-50000.00' };
  expect(await shop.closingBalances('?to=2025-12-31')).toEqual({ ...opens, 590: '-11000.00' });
  expect(await shop.closingBalances('?from=2026-01-01')).toEqual({ ...opens, 570: '-11000.00' });
  const [opening] = (await shop.get('/journal-entries?from=2026-01-01&sort=date')).items;
  expect(written(opening.lines)).toEqual([
    '100.01 55000.00 0.00',
    '153 6000.00 0.00',
    '500 0.00 50000.00',
    '590 0.00 11000.00',
  ]);
  expect(await netProfit()).toBe('11000.00');

  expect((await refusalOf('/periods/2025-12/reopen')).code).toBe('period/year-closed');
  await act('/years/2025/reopen');
  await act('/periods/2025-12/reopen');
  await shop.enter('2025-12-31', '760', '100.01', '12000');
  await act('/periods/2025-12/close');
  expect((await act('/years/2025/close')).result).toBe('-1000.00');
  expect(await shop.closingBalances('?from=2026-01-01')).toEqual({
    ...opens,
    100: '43000.00',
    580: '1000.00',
  });
  expect([await netProfit(), await shop.failedChecks()]).toEqual(['-1000.00', []]);
});

test('January works while December is open, and the year then closes without disturbing any party', async () => {
  const shop = closing(await tradedShop(platform));
  const { customer, act } = shop;
  await shop.pay('in', customer, '2026-01-01', '100');
  await shop.bill(customer, '2026-01-15', '240');
  await shop.pay('in', customer, '2025-12-31', '20');
  await act('/periods/2026-01/close');
  const paths = [
    `/parties/${customer.id}/balance`,
    `/parties/${customer.id}/statement`,
    `/invoices/${shop.sale.id}/payments`,
    '/ageing?date=2025-12-31',
    '/ageing?date=2026-01-31&side=payable',
  ];
  const seen = () => Promise.all(paths.map(shop.get));
  const before = await seen();

  expect((await shop.refusalOf('/years/2026/close')).detail).toBe('Önce 2025 yılını kapatın.');
  await act('/years/2025/close');
  expect(await seen()).toEqual(before);
  expect(await shop.balanceOf(customer)).toBe('540.00');
  expect([await shop.failedChecks('?date=2025-12-31'), await shop.failedChecks()]).toEqual([[], []]);

  await platform
    .collection('accounting', 'lines')
    .deleteMany({ companyId: shop.owner.me.companyId, kind: 'result-transfer' });
  const check = (await shop.failedChecks()).find(({ name }) => name === 'closed-months');
  expect(check.problems[0].text).toContain('2025 yıl sonu');
});
