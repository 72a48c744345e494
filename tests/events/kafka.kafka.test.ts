import { createLogger, KafkaTransport, topicOf } from '@ta/service-kit';
import { Kafka, logLevel, Partitioners } from 'kafkajs';
import { MongoClient } from 'mongodb';
import { KAFKA_TIMEOUT_MS, useKafka } from '../support/kafka';
import { testTransportContract, useLink } from './transport-contract';

const kafka = useKafka();
const log = createLogger('transport', { TA_LOG_LEVEL: process.env.TA_LOG_LEVEL ?? 'silent' });

describe('over Kafka', () => {
  const link = useLink(
    (prefix) => new KafkaTransport({ brokers: [kafka.address], partitions: 6 }, prefix, log),
  );
  testTransportContract(link);

  test('a message that is not an announcement is skipped', async () => {
    const company = link.company();
    const stranger = new Kafka({ brokers: [kafka.address], logLevel: logLevel.NOTHING }).producer({
      createPartitioner: Partitioners.DefaultPartitioner,
    });
    await stranger.connect();
    await stranger.send({
      topic: topicOf(link.prefix, 'sales'),
      messages: ['not json', '{"head":"1"}', null].map((value) => ({ key: company.id, value })),
    });
    await stranger.disconnect();

    await company.write('after the noise');
    await company.hears(['after the noise']);
  });

  test(
    'after a restore, the events that the broker still holds from before it are ignored',
    async () => {
      const company = link.company();
      await company.write('kept');
      await company.hears(['kept']);
      const databases = [link.producer, link.consumer].map(
        ({ runtime }) => runtime.database.raw.databaseName,
      );
      await link.consumer.stop();
      await company.write('lost 1', 'lost 2');
      await link.producer.stop();

      // What a restore to before those two leaves. They wait on the topic, unread.
      const mongo = await MongoClient.connect(process.env.TA_TEST_MONGODB_URI);
      const producer = mongo.db(databases[0]);
      await producer.collection('outbox').deleteMany({ companyId: company.id, seq: { $gt: 1 } });
      await producer.collection('guards').updateOne({ _id: company.id }, { $set: { head: 1 } });
      for (const name of databases) {
        await mongo
          .db(name)
          .collection('meta')
          .insertOne({ _id: 'restore', epoch: 'second', isFinished: true });
      }
      await mongo.close();

      link.hideFeed();
      await link.startProducer();
      await link.startConsumer();
      await company.write('new 1', 'new 2', 'new 3');
      await company.hears(['kept', 'new 1', 'new 2', 'new 3']);
    },
    KAFKA_TIMEOUT_MS,
  );

  test(
    'writes go on while the broker is down, and arrive when it is back',
    async () => {
      const company = link.company();
      await company.write('before');
      await company.hears(['before']);

      await kafka.whileDown(async () => {
        await company.write('during 1', 'during 2');
        expect(await company.heard()).toEqual(['before']);
      });
      await company.hears(['before', 'during 1', 'during 2']);
      await company.write('after');
      await company.hears(['before', 'during 1', 'during 2', 'after']);
    },
    KAFKA_TIMEOUT_MS,
  );
});
