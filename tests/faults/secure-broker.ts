import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findLastingPort, startBroker } from './launcher';

/** A broker that the services reach over TLS with a password, as they would in production. */
export async function planBroker(folder) {
  const [key, certificate, keyStore] = ['key', 'certificate', 'store'].map((name) =>
    join(folder, `${name}.pem`),
  );
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=broker';
  const files = ['-keyout', key, '-out', certificate];
  execFileSync('openssl', [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1', ...files], {
    stdio: 'pipe',
  });
  writeFileSync(keyStore, [key, certificate].map((file) => readFileSync(file, 'utf8')).join(''));

  const [port, securePort] = [await findLastingPort(), await findLastingPort()];
  const password = randomBytes(16).toString('hex');
  const amend = (usual) => ({
    listeners: `${usual.listeners},SASL_SSL://127.0.0.1:${securePort}`,
    'advertised.listeners': `${usual['advertised.listeners']},SASL_SSL://127.0.0.1:${securePort}`,
    'listener.security.protocol.map': 'PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL',
    'ssl.keystore.type': 'PEM',
    'ssl.keystore.location': keyStore,
    'listener.name.sasl_ssl.sasl.enabled.mechanisms': 'PLAIN',
    'listener.name.sasl_ssl.plain.sasl.jaas.config': `org.apache.kafka.common.security.plain.PlainLoginModule required user_erp="${password}";`,
  });

  const broker = {
    child: undefined,
    /** For the test's own look at the topics. */
    plainAddress: `127.0.0.1:${port}`,
    settings: {
      TA_KAFKA_BROKERS: `127.0.0.1:${securePort}`,
      TA_KAFKA_TLS: 'true',
      TA_KAFKA_CA_FILE: certificate,
      TA_KAFKA_SASL: 'plain',
      TA_KAFKA_USERNAME: 'erp',
      TA_KAFKA_PASSWORD: password,
    },
    start: () =>
      startBroker(join(folder, 'kafka'), port, { amend, onSpawn: (child) => (broker.child = child) }),
  };
  return broker;
}
