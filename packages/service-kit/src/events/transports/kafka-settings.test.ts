import { readSettings } from '../../settings';
import { KafkaSettings } from './kafka-settings';

const read = (settings) => readSettings(KafkaSettings, { TA_KAFKA_BROKERS: 'a:1, b:2', ...settings });
const LOGIN = { TA_KAFKA_USERNAME: 'erp', TA_KAFKA_PASSWORD: 'hush' };

test('brokers are reached in the clear unless told otherwise', () => {
  expect(read({})).toEqual({ brokers: ['a:1', 'b:2'], partitions: 6, ssl: false });
});

test.each([
  [{ TA_KAFKA_BROKERS: 'localhost' }, 'TA_KAFKA_BROKERS (expected host:port'],
  [{ TA_KAFKA_CA_FILE: __filename }, 'TA_KAFKA_TLS (must be true'],
  [{ TA_KAFKA_TLS: 'true', TA_KAFKA_CA_FILE: `${__filename}.none` }, 'TA_KAFKA_CA_FILE (the file cannot'],
  [{ TA_KAFKA_TLS: 'true', TA_KAFKA_CERT_FILE: __filename }, 'TA_KAFKA_CERT_FILE (goes together'],
  [{ TA_KAFKA_SASL: 'plain', ...LOGIN }, 'TA_KAFKA_TLS (must be true'],
  [{ TA_KAFKA_SASL: 'scram-sha-512' }, 'TA_KAFKA_SASL (goes together'],
  [LOGIN, 'TA_KAFKA_SASL (goes together'],
])('half a setting is refused by name: case %#', (settings, message) => {
  expect(() => read(settings)).toThrow(message);
});
