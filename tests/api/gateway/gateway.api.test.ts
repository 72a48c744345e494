import { request } from 'node:http';
import { openScreen } from '../../faults/screen';
import { eventually } from '../../support/eventually';
import { usePlatform } from '../../support/platform';

const platform = usePlatform();
const PARTIES = '/api/customers/parties';
const party = { name: 'Deneme', roles: ['customer'] };

describe('the gateway', () => {
  it('is healthy only while every service is', async () => {
    const visitor = platform.visitor();
    const owner = await platform.register();
    await platform.whileDown('customers', async () => {
      expect(await visitor.send('GET', '/api/health')).toMatchObject({
        status: 503,
        body: { services: { customers: false, identity: true } },
      });
      expect((await owner.send('GET', PARTIES)).body.code).toBe('service/unavailable');
    });
    expect((await visitor.send('GET', '/api/health')).status).toBe(200);
  });

  it('turns away a visitor who is not signed in', async () => {
    const { status, headers, body } = await platform.visitor().send('GET', PARTIES);
    expect([status, body.code]).toEqual([401, 'auth/signed-out']);
    expect(headers.get('content-type')).toContain('application/problem+json');
  });

  it.each([{ origin: 'https://other.example' }, { origin: 'null' }, { 'sec-fetch-site': 'same-site' }])(
    'refuses a write with %j',
    async (headers) => {
      const owner = await platform.register();
      expect((await owner.send('POST', PARTIES, party, headers)).body.code).toBe('request/cross-site');
      expect((await owner.send('POST', PARTIES, party, { origin: platform.url })).status).toBe(201);
    },
  );

  it.each([
    '/internal/feed?after=0',
    '/api/customers/internal/feed?after=0',
    '/api/customers/../../internal/feed?after=0',
  ])('has no way to the internal route %s', async (path) => {
    const { cookie } = await platform.register();
    const status = await new Promise((resolve) =>
      request(platform.url, { path, headers: { cookie } }, (reply) =>
        resolve(reply.resume().statusCode),
      ).end(),
    );
    expect([403, 404]).toContain(status);
  });

  it.each([
    ['{"name":', {}, 400, 'request/malformed'],
    ['name=x', { 'content-type': 'text/plain' }, 415, 'request/unsupported-type'],
    [JSON.stringify({ name: 'x'.repeat(1_100_000) }), {}, 413, 'request/too-large'],
    [`{"name":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, {}, 400, 'request/invalid'],
  ])('refuses unreadable body %#', async (body, headers, status, code) => {
    const owner = await platform.register();
    expect(await owner.send('POST', PARTIES, body, headers)).toMatchObject({ status, body: { code } });
  });

  it('describes every public route, and no internal one', async () => {
    const document = await platform.visitor().get('/api/openapi.json');
    expect(document.paths[`${PARTIES}/{id}`].get.description).toContain('customers:view');
    expect(Object.keys(document.paths).filter((path) => !path.startsWith('/api/'))).toEqual([]);
    const referenced = [...JSON.stringify(document).matchAll(/#\/components\/schemas\/(\w+)/g)].map(
      (match) => match[1],
    );
    expect(Object.keys(document.components.schemas)).toEqual(expect.arrayContaining(referenced));
  });

  it("tells a company's open screens of its own changes only", async () => {
    const [owner, stranger] = [await platform.register(), await platform.register()];
    const { body } = await fetch(`${platform.url}/api/live`, { headers: { cookie: owner.cookie } });
    await stranger.patch('/api/identity/company', { taxOffice: 'Konak' });
    await owner.addParty('Yeni');

    let heard = '';
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      heard += chunk;
      if (heard.includes('customers')) break;
    }
    expect(heard).not.toContain('identity');
  });

  it('tells an open screen which service is down', async () => {
    const screen = await openScreen(platform.url, await platform.register());
    const outage = 'data: {"services":["accounting"],"isBrokerDown":false}';
    await platform
      .whileDown('accounting', () => eventually(() => expect(screen.heard).toContain(outage)))
      .finally(screen.close);
  });
});
