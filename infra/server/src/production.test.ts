import { refuseDefaultSecrets } from './production';

const GOOD = {
  NODE_ENV: 'production',
  TA_SERVICE_SECRET: '9f2c4e71b08a53d6c1e7f4092ab8d35e',
  TA_MONGODB_URI: 'mongodb://erp:k3Vq9zLw@one:27017,two:27017/?replicaSet=rs0',
  TA_PUBLIC_URL: 'https://erp.example.com',
};

test.each([
  ['TA_SERVICE_SECRET', 'change-me-to-32-or-more-random-characters'],
  ['TA_SERVICE_SECRET', 'abc'.repeat(20)],
  ['TA_KAFKA_PASSWORD', 'kafka'],
  ['TA_MONGODB_URI', 'mongodb://root:example@one:27017,two:27017/'],
  ['TA_SMTP_URL', 'smtps://erp:password123@mail.example.com'],
  ['TA_PUBLIC_URL', ''],
])('production alone refuses %s=%s', (name, value) => {
  expect(() => refuseDefaultSecrets({ ...GOOD, [name]: value })).toThrow(name);
  expect(() => refuseDefaultSecrets({ ...GOOD, [name]: value, NODE_ENV: undefined })).not.toThrow();
});

test('production takes random secrets, and a sample company that was asked for', () => {
  expect(() => refuseDefaultSecrets(GOOD)).not.toThrow();
  expect(() => refuseDefaultSecrets({ ...GOOD, TA_PUBLIC_URL: '', TA_DEMO: 'true' })).not.toThrow();
});
