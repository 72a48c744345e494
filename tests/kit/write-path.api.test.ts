import { randomUUID } from 'node:crypto';
import { kitApiOf } from '@ta/contracts';
import { conflict, Context, nextInSequence } from '@ta/service-kit';
import { contextIn, newPrefix, Notes, producer, useToyServices, writeNote } from '../support/toy-services';

const services = useToyServices();
let first, second;
beforeAll(async () => {
  [first, second] = await Promise.all([services.start(producer), services.start(producer)]);
});

const eventsOf = async (ctx) => (await ctx.call(kitApiOf('sales').readFeed, { query: { after: 0 } })).events;
const textsOf = async (ctx) => (await ctx.db(Notes).find({}, { sort: { text: 1 } })).map((note) => note.text);
const commitsOf = async ({ companyId }) =>
  (await first.runtime.database.raw.collection('guards').findOne({ _id: companyId })).writes;
const oneTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const refusal = conflict('note/refused', 'Olmaz');

describe('commands that share a commit', () => {
  test('one that is refused fails alone, and the rest still commit together', async () => {
    const ctx = contextIn(first);
    const outcomes = await Promise.allSettled([
      ctx.write((tx) => writeNote(tx, 'a')),
      ctx.write(async (tx) => {
        tx.audit({ action: 'note.tried', recordId: 'x', summary: 'Denendi' });
        throw refusal;
      }),
      ctx.write((tx) => writeNote(tx, 'b')),
    ]);
    expect(outcomes.map((outcome) => outcome.value ?? outcome.reason)).toEqual(['a', refusal, 'b']);
    expect((await eventsOf(ctx)).map(({ seq, data }) => [seq, data.text])).toEqual([
      [1, 'a'],
      [2, 'b'],
    ]);
    expect(await commitsOf(ctx)).toBe(1);
  });

  test.each([
    ['is refused after writing', () => Promise.reject(refusal)],
    ['crashes', () => Promise.reject(new TypeError('A bug'))],
    ['throws nothing at all', () => Promise.reject(undefined)],
    [
      'times out on its own account',
      () => Promise.reject(Object.assign(new Error('Slow'), { name: 'TimeoutError' })),
    ],
    [
      'breaks a unique index',
      (tx) => tx.db(Notes).insert({ _id: 'twin', text: '' }, { _id: 'twin', text: '' }),
    ],
    [
      'announces more than MongoDB can store',
      async (tx) => tx.audit({ action: 'a', recordId: 'a', summary: 'x'.repeat(16_800_000) }),
    ],
  ])('one that %s leaves nothing behind and fails no other', async (_how, fail) => {
    const ctx = contextIn(first);
    const numbered = async (tx) => writeNote(tx, `no. ${await nextInSequence(tx, 'notes')}`);
    const outcomes = await Promise.allSettled([
      ctx.write(numbered),
      ctx.write((tx) => numbered(tx).then(() => fail(tx))),
      ctx.write(numbered),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await textsOf(ctx)).toEqual(['no. 1', 'no. 2']);
    expect((await eventsOf(ctx)).map(({ seq, data }) => [seq, data.text])).toEqual([
      [1, 'no. 1'],
      [2, 'no. 2'],
    ]);
  });
});

describe('two replicas', () => {
  const replicasOf = (companyId = randomUUID()) => [
    contextIn(first, companyId),
    contextIn(second, companyId),
  ];

  test('number documents and events without a gap or a repeat', async () => {
    const replicas = replicasOf();
    const numbers = await Promise.all(
      oneTo(80).map((index) =>
        replicas[index % 2].write(async (tx) => writeNote(tx, String(await nextInSequence(tx, 'notes')))),
      ),
    );
    expect(numbers.map(Number).sort((a, b) => a - b)).toEqual(oneTo(80));
    const events = await eventsOf(replicas[0]);
    expect(events.map(({ seq, data }) => [seq, Number(data.text)])).toEqual(oneTo(80).map((n) => [n, n]));
  });

  test('go on when one freezes inside a write, which runs again when it thaws', async () => {
    const [frozen, other] = replicasOf();
    const [hasBegun, thaw] = [Promise.withResolvers(), Promise.withResolvers()];
    const slow = frozen.write(async (tx) => {
      hasBegun.resolve();
      await thaw.promise;
      return writeNote(tx, 'slow');
    });
    await hasBegun.promise;
    await other.write((tx) => writeNote(tx, 'quick'));
    thaw.resolve();
    await slow;
    expect((await eventsOf(other)).map(({ data }) => data.text)).toEqual(['quick', 'slow']);
  });

  test('cannot both pass a check that only reads', async () => {
    const replicas = replicasOf();
    await Promise.allSettled(
      oneTo(20).map((index) =>
        replicas[index % 2].write(async (tx) => {
          if ((await tx.db(Notes).count()) >= 5) throw refusal;
          await writeNote(tx, 'one of five');
        }),
      ),
    );
    expect(await replicas[0].db(Notes).count()).toBe(5);
  });

  test.each([
    ['a reply', 'done'],
    ['no reply', undefined],
  ])('run a command with one idempotency key and %s once', async (_what, reply) => {
    const idempotency = { id: randomUUID(), fingerprint: 'same' };
    const replicas = replicasOf().map((ctx) => new Context(ctx.runtime, { ...ctx.origin, idempotency }));
    const replies = await Promise.all(
      oneTo(6).map((index) => replicas[index % 2].command((tx) => writeNote(tx, 'once').then(() => reply))),
    );
    expect(replies.map((given) => given ?? undefined)).toEqual(Array(6).fill(reply));
    expect(await textsOf(replicas[0])).toEqual(['once']);
  });

  test('set a new company up once', async () => {
    const definition = { ...producer, setUpCompany: (tx) => writeNote(tx, 'default') };
    const settings = { TA_DATABASE_PREFIX: newPrefix() };
    const replicas = await Promise.all([1, 2].map(() => services.start(definition, { settings })));
    const contexts = replicas.map((replica) => contextIn(replica, 'new-company'));
    await Promise.all(contexts.map((ctx) => ctx.write((tx) => writeNote(tx, 'own'))));
    expect(await textsOf(contexts[0])).toEqual(['default', 'own', 'own']);
  });
});

test('past 2,000 waiting writes a company is told to come back, and other companies are not', async () => {
  const [busy, other] = [contextIn(first), contextIn(first)];
  const waiting = oneTo(2000).map(() => busy.write(async () => 'done'));
  const [oneTooMany, elsewhere] = [busy, other].map((ctx) => ctx.write(async () => 'done'));
  await expect(oneTooMany).rejects.toMatchObject({ status: 503, code: 'service/busy' });
  expect(new Set(await Promise.all([elsewhere, ...waiting]))).toEqual(new Set(['done']));
});
