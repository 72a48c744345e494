import { randomUUID } from 'node:crypto';
import { issuingApi } from '@ta/contracts';
import { sale } from '../../support/client';
import { eventually } from '../../support/eventually';
import { usePlatform } from '../../support/platform';
import { balanceOf, DAY, failedChecks, INVOICES, numbersFrom, openShop, stockOf } from './shop';

const platform = usePlatform();
const outcomesOf = async (owner) =>
  platform.collection('sales', 'attempts').find({ companyId: owner.me.companyId }).toArray();

describe('selling goods', () => {
  it('works straight after buying them', async () => {
    const { owner, customer, supplier, goods } = await openShop(platform);
    for (let round = 0; round < 5; round++) {
      await owner.buy(supplier, DAY, [[goods, '3', '100']]);
      await owner.sell(customer, DAY, [[goods, '3', '150']]);
    }
    expect(await failedChecks(owner)).toEqual([]);
    expect([await stockOf(owner, goods), await balanceOf(owner, customer)]).toEqual(['0', '2700.00']);
  });

  it('beyond the stock is refused with the product and the quantity available', async () => {
    const { owner, customer, goods, service } = await openShop(platform, { stock: '7' });
    const lines = [
      [service, '1', '50'],
      [goods, '8', '150'],
    ];
    const { status, body } = await owner.send('POST', INVOICES, sale(customer, DAY, lines));
    expect([status, body.code, body.errors[0].path]).toEqual([409, 'stock/insufficient', 'lines.1.quantity']);
    expect(body.detail).toMatch(/Zeytinyağı 5 L.*\b7\b/);
    expect((await owner.sell(customer, DAY, [[goods, '7', '150']])).number).toBe('SAT2026000000001');
  });

  it('fifty at once with twenty in stock issues exactly twenty, without a gap', async () => {
    const { owner, customer, goods } = await openShop(platform, { stock: '20' });
    const replies = await Promise.all(
      Array.from({ length: 50 }, () =>
        owner.send('POST', INVOICES, sale(customer, DAY, [[goods, '1', '150']])),
      ),
    );
    const { 201: issued, 409: refused } = Object.groupBy(replies, (reply) => reply.status);
    expect(issued.map((reply) => reply.body.number).sort()).toEqual(numbersFrom('SAT2026', 1, 20));
    expect(refused.map((reply) => reply.body.code)).toEqual(Array(30).fill('stock/insufficient'));
    expect(await failedChecks(owner)).toEqual([]);
    expect(await stockOf(owner, goods)).toBe('0');
  });

  it('goes on while accounting is down, and the books catch up', async () => {
    const { owner, customer, goods } = await openShop(platform, { stock: '5' });
    await platform.whileDown('accounting', () => owner.sell(customer, DAY, [[goods, '2', '150']]));
    await eventually(async () => expect(await balanceOf(owner, customer)).toBe('360.00'));
    expect(await failedChecks(owner)).toEqual([]);
  });

  it('stops while products is down, though services still sell', async () => {
    const { owner, customer, goods, service } = await openShop(platform, { stock: '5' });
    await owner.sell(customer, DAY, [[service, '1', '50']]);
    await platform.whileDown('products', async () => {
      expect((await owner.send('POST', INVOICES, sale(customer, DAY, [[goods, '5', '150']]))).status).toBe(
        503,
      );
      expect((await owner.sell(customer, DAY, [[service, '1', '50']])).number).toBe('SAT2026000000002');
    });
    expect(await outcomesOf(owner)).toMatchObject([{ outcome: 'abandoned' }]);
    expect((await owner.sell(customer, DAY, [[goods, '5', '150']])).number).toBe('SAT2026000000003');
  });
});

describe('a repeated request', () => {
  it.each([
    ['one after the other', '5', false],
    ['at the same moment', '5', true],
    ['after it took the last of the stock', '2', false],
    ['while it takes the last of the stock', '2', true],
  ])('posts once when sent %s', async (_, stock, atOnce) => {
    const { owner, customer, goods } = await openShop(platform, { stock });
    const headers = { 'idempotency-key': randomUUID() };
    const send = () => owner.post(INVOICES, sale(customer, DAY, [[goods, '2', '150']]), headers);

    const [first, ...repeats] = atOnce
      ? await Promise.all([send(), send(), send()])
      : [await send(), await send()];
    for (const repeat of repeats) expect(repeat).toEqual(first);
    expect((await owner.get(`${INVOICES}?direction=sale`)).total).toBe(1);
    expect(await failedChecks(owner)).toEqual([]);
    expect(await stockOf(owner, goods)).toBe(String(Number(stock) - 2));
  });

  it('confirms a draft once, even when it takes the last of the stock', async () => {
    const { owner, customer, goods } = await openShop(platform, { stock: '2' });
    const draft = await owner.sell(customer, DAY, [[goods, '2', '150']], { issue: false });
    const confirm = () => owner.post(`${INVOICES}/${draft.id}/issue`);
    const [first, second] = await Promise.all([confirm(), confirm()]);
    expect(second).toEqual(first);
    expect(await outcomesOf(owner)).toMatchObject([{ outcome: 'issued' }]);
  });
});

describe('an attempt', () => {
  /** Runs `meanwhile` after the next hold is granted and before its sale commits. */
  function afterNextHold(owner, meanwhile) {
    const { peers } = platform.contextOf('sales', owner).runtime;
    const call = peers.call;
    peers.call = async (origin, route, args) => {
      const reply = await call.call(peers, origin, route, args);
      if (route.name !== 'holdGoods') return reply;
      peers.call = call;
      await meanwhile(args.params.attemptId);
      return reply;
    };
  }
  const settle = (owner, attemptId) =>
    platform.contextOf('products', owner).call(issuingApi.settleAttempt, { params: { attemptId } });

  it('that was issued is never abandoned', async () => {
    const { owner, customer, goods } = await openShop(platform, { stock: '1' });
    await owner.sell(customer, DAY, [[goods, '1', '150']]);
    const [attempt] = await outcomesOf(owner);
    expect(await settle(owner, attempt._id)).toEqual({ outcome: 'issued' });
  });

  it('that was abandoned is never issued, and its goods can be sold again', async () => {
    const { owner, customer, goods } = await openShop(platform, { stock: '1' });
    const body = sale(customer, DAY, [[goods, '1', '150']]);
    afterNextHold(owner, (attemptId) => settle(owner, attemptId));
    expect((await owner.send('POST', INVOICES, body)).body.code).toBe('document/attempt-abandoned');
    expect((await owner.post(INVOICES, body)).number).toBe('SAT2026000000001');
    expect(await failedChecks(owner)).toEqual([]);
  });

  it('lets its goods go when the commit is refused', async () => {
    const { owner, customer, goods, service } = await openShop(platform, { stock: '1' });
    afterNextHold(owner, () => owner.sell(customer, '2026-03-11', [[service, '1', '50']]));
    const { body } = await owner.send('POST', INVOICES, sale(customer, DAY, [[goods, '1', '150']]));
    expect(body.code).toBe('document/date-out-of-order');
    expect((await owner.sell(customer, '2026-03-11', [[goods, '1', '150']])).number).toBe('SAT2026000000002');
  });
});
