import { partiesApi, SAMPLE_LOGIN } from '@ta/contracts';
import { ensureSampleCompany, startEmbedded } from '@ta/server';
import { CHAPTERS } from '../../infra/server/src/sample/chapters';
import { planTrade } from '../../infra/server/src/sample/trade/plan-trade';
import { Client, registration } from '../support/client';
import { newDataFolder } from '../support/data-folder';
import { newPrefix } from '../support/toy-services';

const WRITING_TIMEOUT_MS = 300_000;
const DAY_MS = 86_400_000;
const [parties, catalogue, trade] = ['parties', 'catalogue', 'trade'].map((wanted) =>
  CHAPTERS.find(({ name }) => name === wanted),
);

/** An installation of its own, since each has one sample company. */
function useInstallation() {
  const environment = {
    TA_MONGODB_URI: process.env.TA_TEST_MONGODB_URI,
    TA_DATABASE_PREFIX: newPrefix(),
    TA_DATA_DIR: newDataFolder(),
    TA_PORT: '0',
    TA_LOG_LEVEL: process.env.TA_LOG_LEVEL ?? 'error',
  };
  const installation = {
    embedded: null,
    async restart(settings = {}, clock = undefined) {
      await installation.embedded?.stop();
      installation.embedded = await startEmbedded({ ...environment, ...settings }, clock);
    },
    ensure: (chapters = undefined) => ensureSampleCompany(installation.embedded.gateway, chapters),
    visitor: () => new Client(installation.embedded.gateway.url),
    async signIn() {
      const client = installation.visitor();
      client.me = await client.post('/api/identity/login', SAMPLE_LOGIN);
      return client;
    },
    collection: (service, name) =>
      installation.embedded.services.get(service).runtime.database.raw.collection(name),
  };
  afterAll(() => installation.embedded?.stop());
  return installation;
}

/** The chapter, losing power after some of its requests. */
const cutShort = (chapter, requests) => ({
  ...chapter,
  write(sample) {
    const send = sample.send.bind(sample);
    sample.send = (...args) => (requests-- > 0 ? send(...args) : Promise.reject(new Error('Power cut')));
    return chapter.write(sample);
  },
});

describe('a sample company that was interrupted twice and finished days later', () => {
  const installation = useInstallation();
  const total = async (path) => (await owner.get(path)).total;
  let owner, plan;

  beforeAll(async () => {
    const founded = new Date(`${new Date(Date.now() - 3 * DAY_MS).toISOString().slice(0, 10)}T09:00:00Z`);
    plan = planTrade(founded.toISOString().slice(0, 10));
    await installation.restart({}, () => founded);
    await expect(installation.ensure([cutShort(parties, 9)])).rejects.toThrow('Power cut');
    await expect(installation.ensure([parties, catalogue, cutShort(trade, 40)])).rejects.toThrow('Power cut');
    await installation.restart();
    const written = CHAPTERS.filter((chapter) => chapter !== parties && chapter !== catalogue).map(
      ({ name }) => name,
    );
    expect(await installation.ensure()).toEqual({ written, refused: {} });
    owner = await installation.signIn();
  }, WRITING_TIMEOUT_MS);

  test('is marked and named as a sample, and so are its parties', async () => {
    expect(owner.me.company).toMatchObject({ isSample: true, name: expect.stringContaining('örnek şirket') });
    const { items } = await owner.get('/api/customers/parties');
    expect(
      items.filter(({ name, email }) => !name.endsWith('(örnek)') || !email.endsWith('@example.com')),
    ).toEqual([]);
  });

  test('has every record exactly once', async () => {
    expect(await total('/api/customers/parties?role=customer')).toBe(20);
    expect(await total('/api/customers/parties?role=supplier')).toBe(5);
    expect(await total('/api/products/items')).toBe(43);
    expect(await total('/api/products/items?stock=low')).toBeGreaterThanOrEqual(3);
    expect(await total('/api/products/reports/slow-movers')).toBeGreaterThanOrEqual(2);
    expect(await total('/api/sales/invoices?status=draft')).toBe(2);
    expect(await total('/api/sales/invoices?status=issued')).toBe(
      plan.filter((deal) => deal.issue).length + 5,
    );
    expect([await total('/api/support/tasks'), await total('/api/support/tickets')]).toEqual([9, 17]);
    expect(await total('/api/accounting/cheques')).toBe(9);
    expect(await total('/api/accounting/payments')).toBe(plan.filter((deal) => deal.method).length + 14);
  });

  test('has every type of document in both directions, and one delivery that is late to invoice', async () => {
    const { items } = await owner.get('/api/sales/series');
    for (const { type, direction } of items) {
      expect(await total(`/api/sales/documents?type=${type}&direction=${direction}`)).toBeGreaterThan(0);
    }
    expect(await total('/api/sales/documents?lateToInvoice=true')).toBe(1);
  });

  test('has books that reconcile, with a profit and overdue customers', async () => {
    const { checks } = await owner.get('/api/accounting/reconciliation');
    expect(checks.length).toBeGreaterThan(0);
    expect(checks.filter(({ ok }) => !ok)).toEqual([]);

    const { rows } = await owner.get('/api/accounting/trial-balance');
    const balance = Object.fromEntries(rows.map((row) => [row.code, Number(row.balance)]));
    const margin = 1 + balance[621] / balance[600];
    expect(margin).toBeGreaterThan(0.15);
    expect(margin).toBeLessThan(0.35);
    const ageing = await owner.get('/api/accounting/ageing');
    expect(ageing.rows.filter((row) => Number(row.overdue) > 0).length).toBeGreaterThanOrEqual(3);
  });

  test('never overdraws a cash box, a bank account or a POS', async () => {
    for (const { id } of (await owner.get('/api/accounting/money-accounts')).items) {
      const { items, next } = await owner.get(`/api/accounting/money-accounts/${id}/lines?limit=200`);
      expect([items.length > 0, next]).toEqual([true, null]);
      expect(items.filter(({ balance }) => Number(balance) < 0)).toEqual([]);
    }
  });

  test('is not written to, or even signed in to, at a later start', async () => {
    const guard = () => installation.collection('identity', 'guards').findOne({ _id: owner.me.companyId });
    const before = await guard();
    expect(await installation.ensure()).toEqual({ written: [], refused: {} });
    expect(await guard()).toEqual(before);
  });

  test('with TA_DEMO off lets nobody in, by password, old session or registering anew', async () => {
    await installation.restart({ TA_DEMO: 'false' });
    const visitor = installation.visitor();
    const replies = [
      await visitor.send('POST', '/api/identity/login', SAMPLE_LOGIN),
      await visitor.send('GET', '/api/customers/parties', undefined, { cookie: owner.cookie }),
      await visitor.send('POST', '/api/identity/register', registration(SAMPLE_LOGIN)),
    ];
    expect(replies.map(({ status, body }) => [status, body.code])).toEqual(
      Array(3).fill([401, 'auth/user-disabled']),
    );
  });
});

describe('an unfinished sample company that a visitor has got at', () => {
  const installation = useInstallation();
  const oneMore = (name) => ({
    name,
    write: (sample) => sample.send(partiesApi.createParty, { body: { name, roles: ['customer'] } }),
  });

  beforeAll(async () => {
    await installation.restart();
    await installation.ensure([parties, catalogue]);
  }, WRITING_TIMEOUT_MS);

  test('loses the chapter that their changes contradict, once, and keeps the changes', async () => {
    const owner = await installation.signIn();
    const [supplier] = (await owner.get('/api/customers/parties?q=bereket')).items;
    await owner.patch(`/api/customers/parties/${supplier.id}`, { name: 'Benim Tedarikçim' });

    const chapters = [parties, catalogue, trade, oneMore('later')];
    expect(await installation.ensure(chapters)).toEqual({
      written: ['later'],
      refused: { trade: `${supplier.name} bulunamadı` },
    });
    expect(await installation.ensure(chapters)).toEqual({ written: [], refused: {} });
    expect((await owner.get(`/api/customers/parties/${supplier.id}`)).name).toBe('Benim Tedarikçim');
  });

  test('is left alone once its idempotency keys may have expired', async () => {
    await installation
      .collection('identity', 'companies')
      .updateMany({}, { $set: { createdAt: new Date(Date.now() - 31 * DAY_MS) } });
    expect(await installation.ensure([oneMore('too late')])).toEqual({ written: [], refused: {} });
  });

  test('does not fail the start when its login no longer works', async () => {
    await installation.collection('identity', 'users').updateMany({}, { $set: { isActive: false } });
    expect(await installation.ensure([oneMore('locked out')])).toEqual({
      written: [],
      refused: { 'sign-in': expect.any(String) },
    });
  });
});
