import { createLogger, KafkaTransport, topicOf } from '@ta/service-kit';
import { Kafka, logLevel, Partitioners } from 'kafkajs';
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
