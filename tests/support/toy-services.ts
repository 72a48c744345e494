import { randomUUID } from 'node:crypto';
import { defineEvent } from '@ta/contracts';
import { defineModel, field, InProcessTransport, on, startService } from '@ta/service-kit';
import * as z from 'zod';

export const SECRET = 'a-secret-of-thirty-two-characters';

export const Notes = defineModel('notes', { text: field.text() });
export const NoteWritten = defineEvent('sales', 'note.written', z.object({ text: z.string() }));

/** The smallest producer. The kit knows services by the product's names, so it borrows one. */
export const producer = { name: 'sales', controllers: [], models: [Notes] };

export async function writeNote(tx, text) {
  await tx.db(Notes).insert({ _id: randomUUID(), text });
  tx.emit(NoteWritten, { text });
  return text;
}

const Heard = defineModel('heard', { text: field.text(), position: field.integer() });

/** The smallest consumer. It would store an event twice, or out of order, if it were given it so. */
export function consumerThat(afterStoring?) {
  const subscription = on(NoteWritten, async (tx, { text }) => {
    await tx.db(Heard).insert({ _id: randomUUID(), text, position: await tx.db(Heard).count() });
    await afterStoring?.(text);
  });
  return { name: 'accounting', controllers: [], models: [Heard], subscriptions: [subscription] };
}

export async function heardBy(service, companyId) {
  const records = await contextIn(service, companyId)
    .db(Heard)
    .find({}, { sort: { position: 1 } });
  return records.map((record) => record.text);
}

export const contextIn = (service, companyId = randomUUID()) =>
  service.runtime.platformContext().forCompany(companyId);

/** Starts services on databases of their own, and stops them when the test file ends. */
export function useToyServices() {
  const prefix = newPrefix();
  const running = [];
  afterAll(() => Promise.all(running.map((service) => service.stop())));

  return {
    prefix,
    async start(definition, { transport = new InProcessTransport(), directory = {}, settings = {} } = {}) {
      const environment = {
        TA_MONGODB_URI: process.env.TA_TEST_MONGODB_URI,
        TA_DATABASE_PREFIX: prefix,
        TA_SERVICE_SECRET: SECRET,
        // A day, so that no sweep after the first can stand in for the transport.
        TA_SWEEP_INTERVAL_MS: '86400000',
        TA_LOG_LEVEL: process.env.TA_LOG_LEVEL ?? 'silent',
        ...settings,
      };
      const service = await startService(definition, { environment, transport, directory });
      running.push(service);
      return service;
    },
  };
}

export const newPrefix = () => `t${randomUUID().slice(0, 8)}`;
