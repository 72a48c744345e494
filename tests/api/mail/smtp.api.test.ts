import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { eventually } from '../../support/eventually';
import { readMail } from '../../support/mailbox';
import { usePlatform } from '../../support/platform';
import { newPrefix } from '../../support/toy-services';

const settings = { TA_DATABASE_PREFIX: newPrefix(), TA_MAIL_RETRY_MS: '1', TA_SMTP_URL: '' };
const received = [];
/** For an address, the reply codes that it gets before it is accepted. */
const refusals = new Map();

const server = new SMTPServer({
  disabledCommands: ['STARTTLS'],
  allowInsecureAuth: true,
  disableReverseLookup: true,
  onAuth: ({ username, password }, _session, done) =>
    username === 'posta@example.com' && password === 'g/zli'
      ? done(null, { user: username })
      : done(new Error('Bad login')),
  onRcptTo({ address }, _session, done) {
    const responseCode = refusals.get(address)?.shift();
    done(responseCode && Object.assign(new Error('Mailbox unavailable'), { responseCode }));
  },
  async onData(stream, _session, done) {
    received.push(await readMail(await buffer(stream)));
    done();
  },
});

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  settings.TA_SMTP_URL = `smtp://posta%40example.com:g%2Fzli@127.0.0.1:${server.server.address().port}`;
});
const platform = usePlatform(settings);
const replica = usePlatform(settings);
afterAll(() => new Promise((resolve) => server.close(resolve)));

let operator;
beforeAll(async () => {
  operator = await platform.register();
  await platform
    .collection('identity', 'users')
    .updateOne({ _id: operator.me.id }, { $set: { isSuperAdmin: true } });
});

const receivedBy = (address) => received.filter(({ to }) => to.includes(address));
const mailOnce = (address, state) =>
  eventually(async () => {
    const { items } = await operator.get(`/api/mail/mails?q=${address}`);
    expect(items).toMatchObject([{ state }]);
    return items[0];
  });

describe('delivery over SMTP', () => {
  it('sends each mail once, with two replicas at work', async () => {
    const addresses = Array.from({ length: 12 }, (_, index) => `alici${index}@example.com`);
    await Promise.all(addresses.map((email, index) => (index % 2 ? platform : replica).register({ email })));
    for (const address of addresses) await mailOnce(address, 'sent');
    expect(addresses.map((address) => receivedBy(address).length)).toEqual(Array(12).fill(1));
    expect(await platform.mailbox.to(addresses[0])).toEqual([]);
  });

  it('tries again after a passing refusal, and the link that arrives works', async () => {
    const email = 'dolu@example.com';
    refusals.set(email, [451, 452]);
    await platform.register({ email, name: 'Işıl Çağrı' });
    expect(await mailOnce(email, 'sent')).toMatchObject({ attempts: 3, lastError: null });
    const [{ token, text }] = receivedBy(email);
    expect(text).toContain('Merhaba Işıl Çağrı,');
    expect(await platform.visitor().post('/api/identity/verify', { token })).toEqual({ email });
  });

  it('gives up after ten attempts', async () => {
    refusals.set('hep-dolu@example.com', Array(11).fill(451));
    await platform.register({ email: 'hep-dolu@example.com' });
    expect((await mailOnce('hep-dolu@example.com', 'failed')).attempts).toBe(10);
  });

  it('stops at a permanent refusal, until a super_admin retries it', async () => {
    const email = 'kapali@example.com';
    refusals.set(email, [550]);
    const owner = await platform.register({ email });
    const failed = await mailOnce(email, 'failed');
    expect(failed).toMatchObject({
      attempts: 1,
      lastError: expect.stringContaining('550 Mailbox unavailable'),
    });
    const { folder, counts } = await operator.get('/api/mail/queue');
    expect([folder, counts.failed]).toEqual([
      null,
      (await operator.get('/api/mail/mails?state=failed')).total,
    ]);

    const retry = `/api/mail/mails/${failed.id}/retry`;
    for (const [method, path] of [
      ['GET', '/api/mail/queue'],
      ['GET', '/api/mail/mails'],
      ['POST', retry],
    ])
      expect((await owner.send(method, path)).status).toBe(403);
    await operator.post(retry);
    await mailOnce(email, 'sent');
    expect((await operator.send('POST', retry)).body.code).toBe('mail/finished');
    expect(receivedBy(email)).toHaveLength(1);
  });
});
