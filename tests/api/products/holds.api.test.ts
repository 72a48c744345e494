import { issuingApi } from '@ta/contracts';
import { eventually } from '../../support/eventually';
import { usePlatform } from '../../support/platform';
import { startTrading } from './trading';

const DAY_MS = 86_400_000;
const platform = usePlatform({ TA_HOLD_CHECK_INTERVAL_MS: '100', TA_HOLD_CHECK_AGE_MS: String(DAY_MS) });
const holdsOf = (owner) =>
  platform.collection('products', 'holds').countDocuments({ companyId: owner.me.companyId });

describe('selling more than is available', () => {
  it('is refused with the name and the quantity, at each line of that product', async () => {
    const { owner, item, buy, trySelling, stock } = await startTrading(platform, { unit: 'KGM' });
    const freight = await owner.addItem('Nakliye', { kind: 'service' });
    await buy('2025-12-01', '1250.5', '10');

    const { status, body } = await trySelling('2025-12-02', [
      [item, '1000', '20'],
      [freight, '1', '20'],
      [item, '251', '20'],
    ]);
    expect(status).toBe(409);
    expect(body).toMatchObject({
      code: 'stock/insufficient',
      detail: 'Rize Çayı için stok yetersiz: kullanılabilir 1.250,5 kg, istenen 1.251 kg.',
      errors: [{ path: 'lines.0.quantity' }, { path: 'lines.2.quantity' }],
    });
    expect((await stock()).quantity).toBe('1250.5');
    expect(await holdsOf(owner)).toBe(0);
  });

  it('is refused on a day before the goods arrived', async () => {
    const { item, buy, trySelling } = await startTrading(platform);
    await buy('2025-12-10', '10', '100');
    expect((await trySelling('2025-12-05', [[item, '1', '200']])).body.detail).toBe(
      'Rize Çayı için stok yetersiz: kullanılabilir 0 adet, istenen 1 adet. 05.12.2025 tarihindeki stok esas alındı.',
    );
  });

  it('is refused when a later day would go negative, and names that day', async () => {
    const { buy, sell, hold } = await startTrading(platform);
    await buy('2025-12-01', '10', '100');
    await sell('2025-12-10', '8');
    await buy('2025-12-10', '50', '100');

    await expect(hold('a', '2025-12-05', '3')).rejects.toThrow(
      'kullanılabilir 2 adet, istenen 3 adet. Fazlası, 10.12.2025 tarihinde stoğu eksiye düşürür.',
    );
    expect(await hold('b', '2025-12-05', '2')).toEqual({ ok: true });
  });
});

describe('a hold', () => {
  it('counts once however often it is asked for, and keeps its goods from others', async () => {
    const { buy, hold } = await startTrading(platform);
    await buy('2025-12-01', '10', '100');
    await Promise.all([hold('a', '2025-12-02', '6'), hold('a', '2025-12-02', '6')]);

    await expect(hold('b', '2025-12-02', '5')).rejects.toThrow('kullanılabilir 4 adet');
    await expect(hold('a', '2025-12-02', '7')).rejects.toMatchObject({ code: 'stock/attempt-reused' });
  });

  it('takes goods only from its own date on', async () => {
    const { buy, hold } = await startTrading(platform);
    await buy('2025-12-01', '10', '100');
    await buy('2025-12-10', '10', '100');
    await hold('later', '2025-12-12', '15');

    await expect(hold('a', '2025-12-05', '6')).rejects.toThrow(/kullanılabilir 5 adet.*12\.12\.2025/);
    expect(await hold('b', '2025-12-05', '5')).toEqual({ ok: true });
  });

  it('ends when its sale is issued', async () => {
    const { owner, buy, sell, stock } = await startTrading(platform);
    await buy('2025-12-01', '10', '100');
    await sell('2025-12-02', '6');
    expect((await stock()).quantity).toBe('4');
    expect(await holdsOf(owner)).toBe(0);
  });

  it('outlives any wait while sales is down, and ends once sales abandons it', async () => {
    const { owner, buy, sell, hold, stock } = await startTrading(platform);
    await buy('2025-12-01', '10', '100');
    await hold('forgotten', '2025-12-02', '10');

    await platform.whileDown('sales', async () => {
      const holds = platform.collection('products', 'holds');
      await holds.updateOne({ companyId: owner.me.companyId }, { $set: { heldAt: new Date(0) } });
      const ctx = platform.contextOf('products', owner);
      await ctx.runtime.definition.jobs[0].run(ctx, new AbortController().signal);
      expect(await holdsOf(owner)).toBe(1);
    });

    await eventually(async () => expect(await holdsOf(owner)).toBe(0));
    await sell('2025-12-02', '10');
    expect((await stock()).quantity).toBe('0');
  });

  it('is refused when it arrives after its attempt was abandoned', async () => {
    const { owner, buy, hold } = await startTrading(platform);
    await buy('2025-12-01', '10', '100');
    const products = platform.contextOf('products', owner);
    await products.call(issuingApi.settleAttempt, { params: { attemptId: 'late' } });
    await products.catchUp('sales');

    await expect(hold('late', '2025-12-02', '10')).rejects.toMatchObject({ code: 'stock/attempt-abandoned' });
    expect(await holdsOf(owner)).toBe(0);
  });

  it('cannot be placed through the gateway', async () => {
    const { owner, item } = await startTrading(platform);
    const body = { date: '2025-12-01', lines: [{ productId: item.id, quantity: '1' }] };
    expect((await owner.send('PUT', '/api/products/holds/a', body)).status).toBe(404);
  });
});
