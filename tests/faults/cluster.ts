import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RAISED_LIMITS } from '../support/limits';
import { Chance } from './chance';
import { findLastingPort, Part, planCluster } from './launcher';
import { startLossyProxy } from './lossy-proxy';
import { startReplicaSet } from './replica-set';
import { planBroker } from './secure-broker';

// The product's own copy, whose idle connections do not spin.
const { Kafka, logLevel } = requireNatively('kafkajs');

/** Lost news, old holds and due invoices are looked for more often than usual, so that replicas meet in those jobs. */
const SETTINGS = {
  ...RAISED_LIMITS,
  NODE_ENV: 'production',
  TA_ENCRYPTION_KEY: '5d1e8c0b7a3f49e2b6c4d09f8a7e3b21',
  TA_DEMO: 'false',
  TA_TCMB_URL: 'off',
  TA_LOG_LEVEL: 'info',
  TA_SWEEP_INTERVAL_MS: '5000',
  TA_HOLD_CHECK_AGE_MS: '5000',
  TA_HOLD_CHECK_INTERVAL_MS: '1000',
  TA_RECURRING_INTERVAL_MS: '1000',
};

/**
 * The product as `npm run start:distributed` runs it, over three `mongod`s. Every process is a child of
 * this one and is signalled through its handle, never found by name or port.
 */
export class Cluster {
  readonly folder = mkdtempSync(join(tmpdir(), 'ta-faults-'));
  readonly members = [];
  readonly proxies = [];
  parts = [];
  /** The gateways, each behind a lossy proxy. */
  doors = [];
  broker;
  database;
  percentOfRepliesLost = 0;
  repliesLost = 0;

  async start(replicas, seed) {
    this.broker = await planBroker(this.folder);
    const starts = [this.broker.start(), startReplicaSet(this.folder, this.members)];
    await Promise.allSettled(starts);
    [, this.database] = await Promise.all(starts);

    const { PATH, NODE_COMPILE_CACHE } = process.env;
    const plans = await planCluster(replicas, join(this.folder, 'logs'), {
      ...SETTINGS,
      ...this.broker.settings,
      PATH,
      NODE_COMPILE_CACHE,
      TA_PORT: String(await findLastingPort()),
      TA_DATA_DIR: this.folder,
      TA_MONGODB_URI: this.database.uri,
    });
    this.parts = plans.map((plan) => new Part(plan));

    const chance = new Chance(seed, 'replies');
    const behindProxy = async (url) => {
      const proxy = await startLossyProxy(url, () => {
        const isLost = chance.chance(this.percentOfRepliesLost);
        this.repliesLost += Number(isLost);
        return isLost;
      });
      this.proxies.push(proxy);
      return proxy.url;
    };
    this.doors = await Promise.all(this.urlsOf('gateway').map(behindProxy));
    // Sales then cannot tell whether its goods are held.
    const toProducts = await Promise.all(this.urlsOf('products').map(behindProxy));
    this.replicasOf('sales')[0].plan.environment.TA_PRODUCTS_URL = toProducts.join();
    // Each gateway sends a company to another replica, so that replicas really do share companies.
    const { environment } = this.replicasOf('gateway')[1].plan;
    for (const name of Object.keys(environment).filter((key) => /^TA_\w+_URL$/.test(key)))
      environment[name] = environment[name].split(',').reverse().join();

    await Promise.all(this.parts.map((part) => part.start()));
  }

  replicasOf = (service) => this.parts.filter(({ plan }) => plan.service === service);
  urlsOf = (service) => this.replicasOf(service).map(({ plan }) => plan.url);

  /** One metric of one process, as `{labels, value}`. */
  async readMetric({ plan }, name) {
    const text = await (await fetch(`${plan.monitorUrl}/metrics`)).text();
    return [...text.matchAll(new RegExp(`^${name}\\{(.*)\\} (\\S+)$`, 'gm'))].map(([, labels, value]) => ({
      labels,
      value: Number(value),
    }));
  }

  readLogs = () =>
    this.parts.flatMap(({ plan }) =>
      readFileSync(plan.logFile, 'utf8')
        .split('\n')
        .filter((line) => line.startsWith('{') && line.endsWith('}'))
        .map((line) => JSON.parse(line)),
    );

  async withKafkaAdmin(work) {
    const admin = new Kafka({ brokers: [this.broker.plainAddress], logLevel: logLevel.NOTHING }).admin();
    try {
      await admin.connect();
      return await work(admin);
    } finally {
      await admin.disconnect();
    }
  }

  async destroy({ keepFiles }) {
    for (const proxy of this.proxies) proxy.stop();
    const children = [...this.parts, ...this.members, this.broker].flatMap((each) => each?.child ?? []);
    for (const child of children) child.signal('SIGKILL');
    await Promise.all(children.map((child) => child.ended));
    if (!keepFiles) rmSync(this.folder, { recursive: true, force: true });
  }
}
