import { randomUUID } from 'node:crypto';
import { kitApiOf } from '@ta/contracts';
import { eventually } from '../support/eventually';
import {
  consumerThat,
  contextIn,
  heardBy,
  Notes,
  producer,
  useToyServices,
  writeNote,
} from '../support/toy-services';

/** A producer and a consumer over a transport, with switches for losing and tampering with what it carries. */
export function useLink(openTransport) {
  const directory: { sales?: string } = {};
  const poison = new Set();
  let transport, tamper, isFeedHidden;

  // Registered before the services' own clean-up, so it has to stop them itself to come after them.
  afterAll(async () => {
    await link.consumer?.stop();
    await link.producer?.stop();
    await transport?.close();
  });
  const services = useToyServices();

  const tampered = {
    publish: (name, announcements) => transport.publish(name, tamper ? tamper(announcements) : announcements),
    subscribe: (audience, listener) => transport.subscribe(audience, listener),
  };
  const consumerDirectory = {
    get sales() {
      return isFeedHidden ? undefined : directory.sales;
    },
  };

  const link = {
    prefix: services.prefix,
    producer: null,
    consumer: null,
    poison,
    async startProducer() {
      link.producer = await services.start(producer, { transport: tampered, directory });
    },
    async startConsumer() {
      const definition = consumerThat((text) => {
        if (poison.has(text)) throw new Error(`Cannot digest ${text}`);
      });
      link.consumer = await services.start(definition, { transport: tampered, directory: consumerDirectory });
    },
    tamperWith: (change) => (tamper = change),
    publish: (announcements) => transport.publish('sales', announcements),
    /** With the feed out of reach, an event can arrive only whole and by the transport. */
    hideFeed: () => (isFeedHidden = true),
    showFeed: () => (isFeedHidden = false),

    /** A new company, with what a test needs to make its events and to await them. */
    company() {
      const id = randomUUID();
      const context = () => contextIn(link.producer, id);
      return {
        id,
        context,
        async write(...texts) {
          for (const text of texts) await context().write((tx) => writeNote(tx, text));
        },
        feed: () => context().call(kitApiOf('sales').readFeed, { query: { after: 0 } }),
        heard: () => heardBy(link.consumer, id),
        hears: (texts) =>
          eventually(async () => expect(await heardBy(link.consumer, id)).toEqual(texts), 90_000),
        async stream(body = {}) {
          const { streams } = await contextIn(link.consumer, id).call(kitApiOf('accounting').settleStreams, {
            body,
          });
          return streams[0];
        },
      };
    },

    /** Returns once all that was announced before has been published, and the link is seen to work. */
    async flush() {
      const company = link.company();
      await company.write('flush');
      await company.hears(['flush']);
    },
  };

  beforeAll(async () => {
    transport = openTransport(services.prefix);
    // The consumer's first sweep finds no producer, and its next is a day away.
    await link.startConsumer();
    await link.startProducer();
    await link.flush();
  }, 120_000);
  afterEach(() => {
    tamper = null;
    isFeedHidden = false;
  });
  return link;
}

const losing = (company) => (announcements) =>
  announcements.filter(({ companyId }) => companyId !== company.id);

/** What must hold over every transport. */
export function testTransportContract(link) {
  test("each company's events arrive whole and in the order they committed", async () => {
    link.hideFeed();
    const companies = [link.company(), link.company(), link.company()];
    const textsOf = ({ id }) => Array.from({ length: 40 }, (_, index) => `${id} ${index}`);
    await Promise.all(companies.flatMap((company) => textsOf(company).map((text) => company.write(text))));
    for (const company of companies) await company.hears(textsOf(company));
  });

  test('an event that arrives again, or ahead of its turn, takes effect once and in its place', async () => {
    const company = link.company();
    link.tamperWith(losing(company));
    await company.write('a', 'b', 'c', 'd');
    await link.flush();
    const [a, b, c, d] = (await company.feed()).events;
    const announce = (...events) =>
      link.publish(events.map((event) => ({ companyId: company.id, head: event.seq, events: [event] })));

    link.hideFeed();
    await announce(c, a, a, b, c);
    await company.hears(['a', 'b', 'c']);
    await announce(a, c, b, d);
    await company.hears(['a', 'b', 'c', 'd']);
  });

  test("a gap is filled from the producer's feed, however many pages long", async () => {
    const company = link.company();
    const lost = Array.from({ length: 230 }, (_, index) => `lost ${index}`);
    link.tamperWith(losing(company));
    await Promise.all(lost.map((text) => company.write(text)));
    await link.flush();
    expect(await company.heard()).toEqual([]);

    link.tamperWith(null);
    await company.write('last');
    await company.hears([...lost, 'last']);
  });

  test('a gap that cannot be filled yet is filled when the feed is back, with no further news', async () => {
    const company = link.company();
    link.tamperWith(losing(company));
    await company.write('a');
    await link.flush();
    link.hideFeed();
    link.tamperWith(null);
    await company.write('b');
    await link.flush();
    expect(await company.heard()).toEqual([]);

    link.showFeed();
    await company.hears(['a', 'b']);
  });

  test('an announcement beyond the feed is void, and does not swallow the events that follow', async () => {
    const company = link.company();
    await link.publish([{ companyId: company.id, head: 50, events: [] }]);
    await company.write('a', 'b');
    await company.hears(['a', 'b']);
  });

  test('a write that rolls back announces nothing and leaves no hole in the numbering', async () => {
    const company = link.company();
    const published = [];
    link.tamperWith((announcements) => (published.push(...announcements), announcements));
    await company.write('before');
    const failing = company.context().write(async (tx) => {
      await writeNote(tx, 'undone');
      throw new Error('Changed my mind');
    });
    await expect(failing).rejects.toThrow('Changed my mind');
    await company.write('after');

    await company.hears(['before', 'after']);
    const events = published.flatMap((announcement) => announcement.events);
    expect(events.map(({ seq, data }) => [seq, data.text])).toEqual([
      [1, 'before'],
      [2, 'after'],
    ]);
    expect(await company.context().db(Notes).count()).toBe(2);
  });

  test('an event too large for a broker arrives all the same, in its place', async () => {
    const company = link.company();
    const large = 'ğ'.repeat(1_500_000);
    await company.write('small', large, 'last');
    await eventually(async () => expect((await company.heard()).length).toBe(3));
    const heard = await company.heard();
    expect(heard.map((text) => (text === large ? 'large' : text.slice(0, 9)))).toEqual([
      'small',
      'large',
      'last',
    ]);
  });

  test("an event that keeps failing parks its company's stream, visibly, until it is retried", async () => {
    const [stuck, other] = [link.company(), link.company()];
    link.poison.add('bad');
    await stuck.write('good', 'bad', 'waiting');
    await other.write('unaffected');
    await other.hears(['unaffected']);

    const parked = { seq: 2, type: 'note.written', error: 'Cannot digest bad' };
    expect(await stuck.stream()).toMatchObject({ applied: 1, head: 3, parked });
    expect(await stuck.stream({ retryParked: true })).toMatchObject({ applied: 1, parked });

    link.poison.delete('bad');
    await stuck.write('later');
    expect(await stuck.stream()).toMatchObject({ applied: 1, head: 4, parked });
    expect(await stuck.heard()).toEqual(['good']);

    expect(await stuck.stream({ retryParked: true })).toMatchObject({ applied: 4, head: 4, parked: null });
    expect(await stuck.heard()).toEqual(['good', 'bad', 'waiting', 'later']);
  });

  test('a restarted consumer carries on where it stopped, and tries a parked event again', async () => {
    const [company, stuck] = [link.company(), link.company()];
    link.poison.add('mended by the restart');
    await stuck.write('mended by the restart');
    await company.write('before');
    await company.hears(['before']);
    expect((await stuck.stream()).parked).not.toBeNull();

    await link.consumer.stop();
    link.poison.clear();
    await company.write('while down');
    await link.startConsumer();
    await company.hears(['before', 'while down']);
    await stuck.hears(['mended by the restart']);

    link.hideFeed();
    await company.write('after');
    await company.hears(['before', 'while down', 'after']);
  });

  test('a producer that committed but never published announces it when it starts again', async () => {
    const company = link.company();
    link.tamperWith(losing(company));
    await company.write('unsent');
    await link.flush();
    await link.producer.stop();
    expect(await company.heard()).toEqual([]);

    link.tamperWith(null);
    await link.startProducer();
    await company.hears(['unsent']);
  });

  test('a producer that stops cleanly publishes all that it committed first', async () => {
    const company = link.company();
    link.hideFeed();
    const texts = Array.from({ length: 50 }, (_, index) => `note ${index}`);
    const writes = Promise.all(texts.map((text) => company.write(text)));
    await link.producer.stop();
    await writes;
    await company.hears(texts);
    link.showFeed();
    await link.startProducer();
  });
}
