import { planTrade } from '../../infra/server/dist/sample/trade/plan-trade';
import { expect, test } from './support/fixtures';

const total = async (client, path) => (await client.get(path)).total;

// These need no page, but this suite already has the whole sample company, which is costly to write.
test.describe('the sample company', () => {
  test('is written to its end, and opens with the login that the start printed', async ({ request }) => {
    const printed = process.env.TA_TEST_PRINTED;
    test.skip(!printed, 'The instance was started elsewhere');
    expect(printed).not.toMatch(/stopped short|unfinished/);
    const [, email, password] = printed.match(/Sample company: (\S+) \/ (\S+)/);
    const reply = await request.post('/api/identity/login', { data: { email, password } });
    expect((await reply.json()).company.isSample).toBe(true);
  });

  test('is marked and named as a sample, and so are its parties', async ({ sample }) => {
    expect(sample.me.company).toMatchObject({
      isSample: true,
      name: expect.stringContaining('örnek şirket'),
    });
    const { items } = await sample.get('/api/customers/parties');
    expect(
      items.filter(({ name, email }) => !name.endsWith('(örnek)') || !email.endsWith('@example.com')),
    ).toEqual([]);
  });

  test('has every record exactly once', async ({ sample }) => {
    const { createdAt, settings } = sample.me.company;
    const plan = planTrade(new Date(createdAt).toLocaleDateString('sv', { timeZone: settings.timezone }));
    expect(await total(sample, '/api/customers/parties?role=customer')).toBe(20);
    expect(await total(sample, '/api/customers/parties?role=supplier')).toBe(5);
    expect(await total(sample, '/api/products/items')).toBe(43);
    expect(await total(sample, '/api/products/items?stock=low')).toBeGreaterThanOrEqual(3);
    expect(await total(sample, '/api/products/reports/slow-movers')).toBeGreaterThanOrEqual(2);
    expect(await total(sample, '/api/sales/invoices?status=draft')).toBe(2);
    expect(await total(sample, '/api/sales/invoices?status=issued')).toBe(
      plan.filter((deal) => deal.issue).length + 5,
    );
    expect([await total(sample, '/api/support/tasks'), await total(sample, '/api/support/tickets')]).toEqual([
      9, 17,
    ]);
    expect(await total(sample, '/api/accounting/cheques')).toBe(9);
    expect(await total(sample, '/api/accounting/payments')).toBe(
      plan.filter((deal) => deal.method).length + 14,
    );
  });

  test('has every type of document in both directions, and one delivery that is late to invoice', async ({
    sample,
  }) => {
    const { items } = await sample.get('/api/sales/series');
    for (const { type, direction } of items) {
      expect(await total(sample, `/api/sales/documents?type=${type}&direction=${direction}`)).toBeGreaterThan(
        0,
      );
    }
    expect(await total(sample, '/api/sales/documents?lateToInvoice=true')).toBe(1);
  });

  test('has books that reconcile, with a profit and overdue customers', async ({ sample }) => {
    const { checks } = await sample.get('/api/accounting/reconciliation');
    expect(checks.length).toBeGreaterThan(0);
    expect(checks.filter(({ ok }) => !ok)).toEqual([]);

    const { rows } = await sample.get('/api/accounting/trial-balance');
    const balance = Object.fromEntries(rows.map((row) => [row.code, Number(row.balance)]));
    const margin = 1 + balance[621] / balance[600];
    expect(margin).toBeGreaterThan(0.15);
    expect(margin).toBeLessThan(0.35);
    const ageing = await sample.get('/api/accounting/ageing');
    expect(ageing.rows.filter((row) => Number(row.overdue) > 0).length).toBeGreaterThanOrEqual(3);
  });

  test('never overdraws a cash box, a bank account or a POS', async ({ sample }) => {
    for (const { id } of (await sample.get('/api/accounting/money-accounts')).items) {
      const { items, next } = await sample.get(`/api/accounting/money-accounts/${id}/lines?limit=200`);
      expect([items.length > 0, next]).toEqual([true, null]);
      expect(items.filter(({ balance }) => Number(balance) < 0)).toEqual([]);
    }
  });
});
