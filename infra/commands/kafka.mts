import { resolve } from 'node:path';
import { ROOT } from '../bootstrap/paths.mjs';
import { LaunchError, progress } from '../bootstrap/report.mjs';
import { stopRequested } from '../bootstrap/stopping.mjs';
import { startBroker } from '../kafka/broker.mts';

export default async function kafka(): Promise<number> {
  const port = Number(process.env.TA_KAFKA_PORT || 9092);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new LaunchError('TA_KAFKA_PORT must be a port number.');
  }
  progress('Starting Kafka');
  const broker = await startBroker(resolve(ROOT, process.env.TA_DATA_DIR || '.data', 'kafka'), port);
  console.log(`Kafka is ready: TA_KAFKA_BROKERS=${broker.address} (Ctrl+C stops it)`);

  const how = await Promise.race([stopRequested, broker.ended]);
  if (how) throw new LaunchError(`Kafka ended unexpectedly (${how}); its log is ${broker.logFile}.`);
  await broker.stop();
  return 0;
}
