import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from '@prometheus-io/client';
import { readLag, type AnsweredRequest, type Runtime, type Transport } from '@ta/service-kit';

/** One process's figures, in Prometheus's format. No label names a company or a user. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly requests = new Histogram({
    name: 'ta_http_request_duration_seconds',
    help: 'How long requests took',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.25, 1, 5],
    registers: [this.registry],
  });
  private readonly heard = new Counter({
    name: 'ta_kafka_messages_total',
    help: 'Announcements that this process has read from Kafka',
    labelNames: ['producer'],
    registers: [this.registry],
  });
  private readonly connected = this.gauge('ta_kafka_connected', '1 while its Kafka consumer is fetching');
  private readonly lag = this.gauge(
    'ta_consumer_lag_events',
    "Events in a producer's outbox that this service has not applied; NaN when that cannot be read",
    ['producer'],
  );
  private readonly parked = this.gauge('ta_consumer_parked_streams', 'Streams stopped by a failing event');

  constructor(service: string) {
    this.registry.setDefaultLabels({ service });
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  get contentType(): string {
    return this.registry.contentType;
  }

  countRequest({ ms, ...labels }: AnsweredRequest): void {
    this.requests.observe(labels, ms / 1000);
  }

  countAnnouncement(producer: string): void {
    this.heard.inc({ producer });
  }

  async render(transport: Transport, runtime: Runtime | undefined): Promise<string> {
    this.connected.set(Number(transport.isConnected()));
    if (runtime) {
      const { lag, parkedCount } = await readLag(runtime.platformContext());
      for (const { producer, events } of lag) this.lag.set({ producer }, events ?? NaN);
      this.parked.set(parkedCount ?? NaN);
    }
    return this.registry.metrics();
  }

  private gauge(name: string, help: string, labelNames: string[] = []): Gauge<string> {
    return new Gauge({ name, help, labelNames, registers: [this.registry] });
  }
}
