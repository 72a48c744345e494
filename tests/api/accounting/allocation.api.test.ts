import { exposureApi } from '@ta/contracts';
import { usePlatform } from '../../support/platform';
import { API, openShop } from './books';

const platform = usePlatform();

let shop, customer, older, newer;
beforeEach(async () => {
  shop = await openShop(platform);
  ({ customer } = shop);
  older = await shop.bill(customer, '2025-03-01', '10000');
  newer = await shop.bill(customer, '2025-03-02', '20000');
});

const tryPaying = async (amount, extra) =>
  (
    await shop.owner.send('POST', `${API}/payments`, {
      direction: 'in',
      partyId: customer.id,
      date: '2025-03-05',
      amount,
      ...extra,
    })
  ).body;
const choose = (...pairs) => ({ allocations: pairs.map(([{ id }, amount]) => ({ documentId: id, amount })) });
const openAmounts = async () => [await shop.openOf(older), await shop.openOf(newer)];

describe('a payment by choice', () => {
  test('settles only what was chosen, and its excess stays as credit', async () => {
    expect(await tryPaying('8000', choose([newer, '5000']))).toMatchObject({ unallocated: '3000.00' });
    expect(await openAmounts()).toEqual(['10000.00', '15000.00']);
    expect(await shop.balanceOf(customer)).toBe('22000.00');
    expect(await shop.failedChecks()).toEqual([]);
  });

  test('that does not fit is refused with the reason, and records nothing', async () => {
    const strangers = await shop.bill(await shop.owner.addParty('Başka Market'), '2025-03-03', '100');
    const refusals = [
      await tryPaying('50000', choose([older, '10000.01'])),
      await tryPaying('100', choose([older, '60'], [newer, '60'])),
      await tryPaying('100', choose([older, '10'], [older, '10'])),
      await tryPaying('100', choose([strangers, '10'])),
      await tryPaying('100', { direction: 'out', ...choose([older, '10']) }),
    ];
    expect(refusals.map(({ errors }) => errors[0].path)).toEqual([
      'allocations.0.amount',
      'amount',
      'allocations.1.documentId',
      'allocations.0.documentId',
      'allocations.0.documentId',
    ]);
    expect(refusals[0].detail).toContain(older.number);
    expect((await shop.get('/payments')).total).toBe(0);
  });

  test('cannot pay the same document twice at once', async () => {
    const replies = await Promise.all([1, 2].map(() => tryPaying('10000', choose([older, '10000']))));
    expect(replies.map(({ code }) => code).sort()).toEqual(['payment/above-open', undefined]);
  });
});

describe('a cheque', () => {
  const cheque = { number: '004101', bank: 'Örnek Bankası', dueDate: '2025-04-05' };
  const receive = (extra = {}) => tryPaying('18000', { method: 'cheque', cheque, ...extra });
  const move = async ({ id }, action, date = '2025-04-07') =>
    (await shop.owner.send('POST', `${API}/cheques/${id}/moves`, { action, date })).body;
  const exposure = () =>
    platform
      .contextOf('sales', shop.owner)
      .call(exposureApi.getPartyExposure, { params: { id: customer.id } });

  test('pays invoices at once, but counts as a risk until it is collected', async () => {
    const collection = await receive();
    expect(await shop.entriesOf(collection)).toEqual({
      collection: ['101 18000.00 0.00', '120 0.00 18000.00'],
    });
    expect(await exposure()).toMatchObject({ balance: '12000.00', unclearedCheques: '18000.00' });
    expect(await shop.get('/cheques?state=portfolio&q=ornek')).toMatchObject({
      total: 1,
      totals: { amount: '18000.00' },
    });

    expect(await move(collection, 'collect')).toMatchObject({ state: 'collected', actions: ['undo'] });
    expect(await shop.balances()).toMatchObject({ 101: '0.00', 102: '18000.00' });
    expect(await exposure()).toMatchObject({ balance: '12000.00', unclearedCheques: '0.00' });
    expect((await shop.get('/cheques?state=portfolio')).total).toBe(0);
    for (const date of ['2025-03-04', '2025-04-06', '2025-04-07'])
      expect(await shop.failedChecks(`?date=${date}`)).toEqual([]);
  });

  test('that bounces opens its invoices again with their own due dates, and keeps its history', async () => {
    const collection = await receive();
    const { history } = await move(collection, 'bounce');
    expect(history).toEqual([
      { state: 'portfolio', date: '2025-03-05', to: null },
      { state: 'bounced', date: '2025-04-07', to: null },
    ]);
    expect(await openAmounts()).toEqual(['10000.00', '20000.00']);
    expect(await exposure()).toMatchObject({ balance: '30000.00', unclearedCheques: '0.00' });
    expect(await shop.get(`/payments/${collection.id}`)).toMatchObject({
      allocations: [],
      unallocated: '0.00',
    });
    expect(await shop.get('/ageing?date=2025-04-06')).toMatchObject({ total: '12000.00' });
    expect(await shop.get('/ageing?date=2025-04-07')).toMatchObject({ days31To60: '30000.00' });
    expect(await shop.failedChecks()).toEqual([]);
  });

  test('is entered once, and leaves the portfolio once and not before it is due', async () => {
    const collection = await receive();
    expect((await receive({ cheque: { ...cheque, bank: 'ÖRNEK BANKASI' } })).code).toBe('cheque/duplicate');
    expect((await move(collection, 'collect', '2025-04-04')).code).toBe('cheque/too-early');
    const replies = await Promise.all([move(collection, 'collect'), move(collection, 'bounce')]);
    expect(replies.map(({ code }) => code).sort()).toEqual(['cheque/wrong-state', undefined]);
  });

  test('needs its details, and cannot be attached to cash', async () => {
    const refusals = [
      await receive({ cheque: undefined }),
      await receive({ cheque: { ...cheque, bank: '' } }),
      await receive({ method: 'cash' }),
    ];
    expect(refusals.map(({ errors }) => errors[0].path)).toEqual(['cheque', 'cheque.bank', 'cheque']);
  });

  test('is not found by another company, nor moved without the right to', async () => {
    const { id } = await receive();
    const body = { action: 'collect', date: '2025-04-07' };
    const stranger = await platform.register();
    expect((await stranger.send('POST', `${API}/cheques/${id}/moves`, body)).status).toBe(404);
    await platform.setPermissions(shop.owner, ['accounting:view']);
    expect((await shop.owner.send('POST', `${API}/cheques/${id}/moves`, body)).status).toBe(403);
  });
});
