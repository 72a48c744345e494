import { randomUUID } from 'node:crypto';
import { defineModel, field } from '@ta/service-kit';
import fc from 'fast-check';
import { contextIn, useToyServices } from '../support/toy-services';

const Jars = defineModel('jars', { shelf: field.text(), coins: field.scaled() }, [[{ shelf: 1 }]]);
const Labels = defineModel('labels', { code: field.text() }, [[{ code: 1 }, { unique: true }]]);

const services = useToyServices();
let service;
beforeAll(async () => {
  service = await services.start({ name: 'sales', controllers: [], models: [Jars, Labels] });
});

const plain = (jars) => jars.map(({ _id, shelf, coins }) => `${_id} ${shelf} ${coins}`).sort();

/** Each step as the store takes it and as a map does. A read returns what both saw. */
const STEPS = {
  async save(store, map, jar) {
    await store.save(jar);
    map.set(jar._id, jar);
  },
  async insert(store, map, jar) {
    if (map.has(jar._id)) return;
    await store.insert(jar);
    map.set(jar._id, jar);
  },
  async add(store, map, { _id, shelf, coins }) {
    const update = { $inc: { coins }, $setOnInsert: { shelf } };
    await store.updateEach([{ filter: { _id }, update, upsert: true }]);
    const jar = map.get(_id) ?? { _id, shelf, coins: 0n };
    map.set(_id, { ...jar, coins: jar.coins + coins });
  },
  async move(store, map, { _id, shelf }) {
    await store.updateEach([{ filter: { _id }, update: { $set: { shelf } } }]);
    if (map.has(_id)) map.set(_id, { ...map.get(_id), shelf });
  },
  async emptyShelf(store, map, { shelf }) {
    await store.update({ shelf }, { $set: { coins: 0n } });
    for (const jar of map.values()) if (jar.shelf === shelf) map.set(jar._id, { ...jar, coins: 0n });
  },
  async remove(store, map, { _id }) {
    await store.deleteById(_id);
    map.delete(_id);
  },
  async announce(store, _map, { _id }) {
    store.expect([_id]);
  },
  async readAndScribble(store, map, { _id }) {
    const found = await store.findById(_id);
    expect(plain(found ? [found] : [])).toEqual(plain(map.has(_id) ? [map.get(_id)] : []));
    if (found) found.coins = -1n;
  },
  async readAll(store, map) {
    expect(plain(await store.few())).toEqual(plain([...map.values()]));
  },
  async readShelf(store, map, { shelf }) {
    const there = [...map.values()].filter((jar) => jar.shelf === shelf);
    expect(await store.has({ shelf })).toBe(there.length > 0);
    expect(plain(await store.few({ shelf: [shelf] }))).toEqual(plain(there));
  },
  async count(store, map) {
    expect(await store.count()).toBe(map.size);
  },
};

test('a commit reads its own waiting writes, and stores what they add up to', async () => {
  const step = fc.record({
    name: fc.constantFrom(...Object.keys(STEPS)),
    jar: fc.integer({ min: 1, max: 3 }),
    shelf: fc.constantFrom('top', 'bottom'),
    coins: fc.bigInt({ min: 0n, max: 99n }),
  });
  const commits = fc.array(fc.array(step, { minLength: 8, maxLength: 20 }), { minLength: 2, maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(commits, async (all) => {
      const ctx = contextIn(service);
      const map = new Map();
      for (const steps of all) {
        await ctx.write(async (tx) => {
          for (const { name, jar, ...rest } of steps)
            await STEPS[name](tx.db(Jars), map, { _id: `${ctx.companyId}:${jar}`, ...rest });
        });
        expect(plain(await ctx.db(Jars).find())).toEqual(plain([...map.values()]));
      }
    }),
    { numRuns: 60 },
  );
});

test('writes under a unique index keep their order, so two records can swap a value', async () => {
  const ctx = contextIn(service);
  const [one, other] = [randomUUID(), randomUUID()];
  await ctx.write((tx) => tx.db(Labels).insert({ _id: one, code: 'A' }, { _id: other, code: 'B' }));
  await ctx.write(async (tx) => {
    for (const [_id, code] of [
      [one, 'spare'],
      [other, 'A'],
      [one, 'B'],
    ])
      await tx.db(Labels).save({ _id, code });
  });
  expect((await ctx.db(Labels).findById(one)).code).toBe('B');
});

test.each([
  ['a field that the model lacks', { lid: true }, /"lid" is not a field of jars/],
  ['an amount beyond 64 bits', { coins: 2n ** 63n }, /does not fit/],
])('%s fails its write', async (_what, extra, message) => {
  const jar = { _id: randomUUID(), shelf: 'top', coins: 1n, ...extra };
  await expect(contextIn(service).write((tx) => tx.db(Jars).insert(jar))).rejects.toThrow(message);
});

test('reads that share a query get only their own company’s records, each a copy', async () => {
  const [ours, theirs] = [contextIn(service), contextIn(service)];
  const _id = randomUUID();
  await ours.write((tx) => tx.db(Jars).insert({ _id, shelf: 'top', coins: 1n }));
  const [first, second, foreign] = await Promise.all(
    [ours, ours, theirs].map((ctx) => ctx.db(Jars).findById(_id)),
  );
  expect(first).toEqual(second);
  expect(first).not.toBe(second);
  expect(foreign).toBeNull();
  expect(await theirs.write((tx) => tx.db(Jars).findById(_id))).toBeNull();
});
