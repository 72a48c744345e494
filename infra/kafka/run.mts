import { resolve } from 'node:path';
import { startBroker } from './broker.mts';

const { TA_KAFKA_PORT, TA_DATA_DIR } = process.env;
const stopping = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());

try {
  const port = Number(TA_KAFKA_PORT || 9092);
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw new Error('TA_KAFKA_PORT is not a port number.');

  console.log('Starting Kafka…');
  const folder = resolve(TA_DATA_DIR || resolve(import.meta.dirname, '../../.data'), 'kafka');
  const broker = await startBroker({ folder, port, signal: stopping.signal });
  console.log(`Kafka is ready: TA_KAFKA_BROKERS=${broker.address} (Ctrl+C stops it)`);

  if (stopping.signal.aborted) await broker.stop();
  stopping.signal.addEventListener('abort', () => void broker.stop());
  await broker.ended;
  if (!stopping.signal.aborted) throw new Error(`Kafka stopped by itself; its log is ${broker.logFile}.`);
} catch (error) {
  if (!stopping.signal.aborted) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
