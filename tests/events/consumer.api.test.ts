import { InProcessTransport } from '@ta/service-kit';
import { eventually } from '../support/eventually';
import {
  consumerThat,
  contextIn,
  heardBy,
  newPrefix,
  producer,
  useToyServices,
  writeNote,
} from '../support/toy-services';

const services = useToyServices();

function newLink(settings = {}) {
  return {
    transport: new InProcessTransport(),
    directory: {},
    settings: { TA_DATABASE_PREFIX: newPrefix(), ...settings },
  };
}

test('the sweep delivers what the transport lost for good', async () => {
  const link = newLink({ TA_SWEEP_INTERVAL_MS: '100' });
  const consumer = await services.start(consumerThat(), link);
  const unheard = await services.start(producer, { ...link, transport: new InProcessTransport() });
  const ctx = contextIn(unheard);
  for (const texts of [['a'], ['a', 'b']]) {
    await ctx.write((tx) => writeNote(tx, texts.at(-1)));
    await eventually(async () => expect(await heardBy(consumer, ctx.companyId)).toEqual(texts));
  }
});

test('two replicas of a consumer that both hear every event apply each once', async () => {
  const link = newLink();
  const [first] = await Promise.all([1, 2].map(() => services.start(consumerThat(), link)));
  const ctx = contextIn(await services.start(producer, link));
  const texts = Array.from({ length: 25 }, (_, index) => `note ${index}`);
  for (const text of texts) await ctx.write((tx) => writeNote(tx, text));

  await contextIn(first, ctx.companyId).catchUp('sales');
  expect(await heardBy(first, ctx.companyId)).toEqual(texts);
});

test('a handler that throws something other than an error parks its stream too', async () => {
  const link = newLink();
  const consumer = await services.start(
    consumerThat(() => Promise.reject(undefined)),
    link,
  );
  const ctx = contextIn(await services.start(producer, link));
  await ctx.write((tx) => writeNote(tx, 'a'));

  const [stream] = await consumer.runtime.consumer.settle(contextIn(consumer, ctx.companyId));
  expect(stream).toMatchObject({ applied: 0, parked: { seq: 1, error: 'Threw undefined' } });
});

test('a database outage parks nothing, and every event announced during it is applied afterwards', async () => {
  const link = newLink();
  const outage = Object.assign(new Error('Connection lost'), { name: 'MongoNetworkError' });
  const unreachable = new Set(['a', 'b']);
  const tried = new Set();
  const flaky = consumerThat((text) => {
    tried.add(text);
    if (unreachable.has(text)) throw outage;
  });
  const consumer = await services.start(flaky, link);
  const ctx = contextIn(await services.start(producer, link));

  await ctx.write((tx) => writeNote(tx, 'a'));
  await eventually(() => expect(tried).toContain('a'));
  unreachable.delete('a');
  await contextIn(consumer, ctx.companyId).catchUp('sales');
  await ctx.write((tx) => writeNote(tx, 'b'));
  await eventually(() => expect(tried).toContain('b'));
  unreachable.delete('b');

  await eventually(async () => expect(await heardBy(consumer, ctx.companyId)).toEqual(['a', 'b']));
});

describe('the feed of a producer in the same process', () => {
  async function startBoth() {
    const link = newLink();
    const source = await services.start(producer, { ...link, directory: {} });
    const ctx = contextIn(source);
    await ctx.write((tx) => writeNote(tx, 'a'));
    // It starts too late to hear the event, and has no address for the producer.
    const consumer = await services.start(consumerThat(), link);
    return { source, consumer, reader: contextIn(consumer, ctx.companyId) };
  }

  test('is read directly, and for one company only', async () => {
    const { consumer, reader } = await startBoth();
    const stranger = contextIn(consumer);
    await Promise.all([reader.catchUp('sales'), stranger.catchUp('sales')]);
    expect(await heardBy(consumer, reader.companyId)).toEqual(['a']);
    expect(await heardBy(consumer, stranger.companyId)).toEqual([]);
  });

  test('is unavailable when the producer has lost its database, and when it has stopped', async () => {
    const { source, reader } = await startBoth();
    await source.runtime.database.close();
    await expect(reader.catchUp('sales')).rejects.toMatchObject({ status: 503 });
    await source.stop();
    await expect(reader.catchUp('sales')).rejects.toMatchObject({ status: 503 });
  });
});
