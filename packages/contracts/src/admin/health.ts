import * as z from 'zod';
import { SUPER_ADMIN_ONLY as access } from '../kit/access';
import { Id, Timestamp } from '../kit/fields';
import { defineApi, SERVICE_NAMES } from '../kit/routes';

const Service = z.enum(SERVICE_NAMES);

export const ServiceHealth = z.object({
  service: Service,
  isUp: z.boolean(),
  replyMs: z.int().nullable(),
  /** How many events it has announced, ever. */
  announced: z.int().nullable(),
  /** Events that wait for it, by each producer that it follows and that answered. */
  lag: z.array(z.object({ producer: Service, events: z.int() })),
  parkedCount: z.int(),
});
export type ServiceHealth = z.infer<typeof ServiceHealth>;

/** Its error may quote a company's books, so that stays in the server's log. */
export const ParkedStream = z.object({
  companyId: z.string(),
  /** Null for the platform's own stream. */
  companyName: z.string().nullable(),
  consumer: Service,
  producer: Service,
  seq: z.int(),
  eventName: z.string(),
  at: Timestamp,
});
export type ParkedStream = z.infer<typeof ParkedStream>;

export const SystemHealth = z.object({
  checkedAt: Timestamp,
  services: z.array(ServiceHealth),
  parked: z.array(ParkedStream),
});
export type SystemHealth = z.infer<typeof SystemHealth>;

export const systemHealthApi = defineApi('admin', {
  getSystemHealth: {
    method: 'GET',
    path: '/health',
    summary: 'Each service, its lag, and the parked streams of all companies',
    access,
    reply: SystemHealth,
  },
  retryStream: {
    method: 'POST',
    path: '/health/retry',
    summary: 'Tries a parked stream again',
    access,
    body: z.strictObject({ companyId: Id, consumer: Service, producer: Service }),
    reply: z.object({ isParked: z.boolean() }),
  },
});
