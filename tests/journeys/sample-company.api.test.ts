import { partiesApi, SAMPLE_LOGIN } from '@ta/contracts';
import { ensureSampleCompany, startEmbedded } from '@ta/server';
import { CHAPTERS } from '../../infra/server/src/sample/chapters';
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

describe('a sample company that was interrupted twice and taken up days later', () => {
  const installation = useInstallation();
  const totals = () =>
    Promise.all(
      ['customers/parties', 'sales/invoices', 'accounting/payments'].map(
        async (list) => (await owner.get(`/api/${list}`)).total,
      ),
    );
  const writeTrade = (requests) =>
    expect(installation.ensure([parties, catalogue, cutShort(trade, requests)])).rejects.toThrow('Power cut');
  let owner;

  beforeAll(async () => {
    const founded = new Date(`${new Date(Date.now() - 3 * DAY_MS).toISOString().slice(0, 10)}T09:00:00Z`);
    await installation.restart({}, () => founded);
    await expect(installation.ensure([cutShort(parties, 9)])).rejects.toThrow('Power cut');
    await writeTrade(20);
    await installation.restart();
    owner = await installation.signIn();
  }, WRITING_TIMEOUT_MS);

  test('writes no record twice, and goes on from where it stopped', async () => {
    const [partyCount, invoices, payments] = await totals();
    expect(partyCount).toBe(25);
    await writeTrade(25);
    const [partiesNow, invoicesNow, paymentsNow] = await totals();
    expect([partiesNow, invoicesNow + paymentsNow]).toEqual([25, invoices + payments + 5]);
  });

  test('is not written to, or even signed in to, at a later start', async () => {
    const guard = () => installation.collection('identity', 'guards').findOne({ _id: owner.me.companyId });
    const before = await guard();
    expect(await installation.ensure([parties, catalogue])).toEqual({ written: [], refused: {} });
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
