import fc from 'fast-check';
import { eventually } from '../../support/eventually';
import { usePlatform } from '../../support/platform';
import { ACTIONS, dateOf, historyOf, lira, openWorks } from './random-stock';
import { openStoreroom, PRODUCTS } from './storeroom';

// With tiny chunks, and a job that runs only at a start or when a test says so, replays are caught halfway.
const platform = usePlatform({ TA_RECOST_CHUNK: '3', TA_RECOST_INTERVAL_MS: '3600000' });

async function runJobUntilDone(room) {
  const ctx = platform.contextOf('products', room.owner);
  const job = ctx.runtime.definition.jobs.find(({ name }) => name === 'finish-replays');
  while ((await room.recosts()).length > 0) await job.run(ctx, new AbortController().signal);
}

test('a long replay goes a chunk at a time, holds up nobody, and is finished after a restart', async () => {
  const [room, neighbour] = [await openStoreroom(platform), await openStoreroom(platform)];
  const { owner, tea } = room;
  await room.buy('2025-03-01', '100', '10');
  await owner.sell(room.customer, '2025-03-10', Array(60).fill([tea, '1', '50']));
  await room.buy('2025-03-05', '100', '20');

  expect(await room.recosts()).toMatchObject([{ name: 'Çay', reached: '2025-03-10' }]);
  expect(await room.balances()).toMatchObject({ 621: '615.00' });
  expect(await room.failedChecks()).toEqual([]);
  expect((await owner.send('POST', '/api/accounting/periods/2025-03/close')).body.code).toBe(
    'stock/recosting',
  );

  await room.sell('2025-03-11', '140');
  expect((await room.tryMoving('waste', '2025-03-10', [[tea, '1']])).detail).toContain('11.03.2025');
  await neighbour.buy('2025-03-01', '2', '10');
  await neighbour.sell('2025-03-10', '1');
  await neighbour.buy('2025-03-05', '2', '20');
  expect(await neighbour.balances()).toMatchObject({ 621: '15.00' });

  await platform.whileDown('products', () => undefined);
  await eventually(async () => expect(await room.recosts()).toEqual([]));
  expect(await room.balances()).toMatchObject({ 153: '0.00', 621: '3000.00' });
  expect(await room.failedChecks()).toEqual([]);
});

test('a backdated purchase reaches what was made from it, through two levels, and its sale', async () => {
  const works = await openWorks(platform);
  const [flour, dough, cake, sugar] = works.items;
  await works.buy('2025-12-01', '10', '100', flour);
  await works.buy('2025-12-01', '10', '5', sugar);
  await works.make(dough, '3', { date: '2025-12-10', labour: '30' });
  await works.make(cake, '3', { date: '2025-12-10', labour: '60' });
  await works.sell('2025-12-12', '2', cake);
  expect(await works.balances()).toMatchObject({ 150: '700.00', 152: '140.00', 620: '280.00' });

  await works.buy('2025-12-05', '10', '130', flour);
  await runJobUntilDone(works);
  expect(await works.balances()).toMatchObject({ 150: '1955.00', 151: '0.00', 152: '155.00', 620: '310.00' });
  expect(await works.failedChecks()).toEqual([]);
});

test('random trade, transfers, counts, production and backdating agree with an independent model to the kuruş', async () => {
  const outcomes = new Set();
  const agrees = fc.asyncProperty(historyOf(90), async (steps) => {
    const works = { ...(await openWorks(platform)), outcomes, finishReplays: () => runJobUntilDone(works) };
    for (const step of steps) await ACTIONS[step.action](works, step);
    expect(await works.failedChecks()).toEqual([]);
    await works.finishReplays();

    const { stock, values } = works.model.evaluate();
    for (const [product, item] of works.items.entries()) {
      const { quantity, value, places } = stock[product];
      expect(await works.stock(item)).toMatchObject({ quantity: `${quantity}`, value: lira(value) });
      expect(await works.levels(item)).toEqual(places.map(String));
      const { items: moves } = await works.owner.get(
        `${PRODUCTS}/items/${item.id}/moves?sort=date&limit=200`,
      );
      expect(moves.map((move) => [move.date, move.quantity, move.value])).toEqual(
        [...values]
          .filter(([move]) => move.product === product)
          .map(([move, worth]) => [dateOf(move.day), `${move.quantity}`, lira(worth)]),
      );
    }
    for (const day of [8, 16, 31]) {
      const balances = await works.balances(`?to=${dateOf(day)}`);
      expect([150, 151, 152, 153].map((account) => balances[account] ?? '0.00')).toEqual(
        works.model.upTo(day).stock.map(({ value }) => lira(value)),
      );
    }
    expect(await works.failedChecks()).toEqual([]);
  });
  await fc.assert(agrees, { numRuns: 1, endOnFailure: true });
  // Every kind of step went through at least once, and something was refused.
  expect(outcomes.size).toBe(Object.keys(ACTIONS).length + 1);
}, 240_000);
