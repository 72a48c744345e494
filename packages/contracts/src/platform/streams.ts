import * as z from 'zod';
import { Envelope } from '../kit/events';
import { Timestamp } from '../kit/fields';
import { QueryFlag } from '../kit/lists';
import { defineApi, SERVICE_NAMES, type Api, type RouteSpec, type ServiceName } from '../kit/routes';

const ParkedEvent = z.object({ seq: z.int(), type: z.string(), error: z.string(), at: Timestamp });

/** How far a consumer has got through one producer's events for one company. */
export const StreamState = z.object({
  consumer: z.enum(SERVICE_NAMES),
  producer: z.enum(SERVICE_NAMES),
  applied: z.int(),
  head: z.int(),
  parked: ParkedEvent.nullable(),
});
export type StreamState = z.infer<typeof StreamState>;

const KIT_ROUTES = {
  readFeed: {
    method: 'GET',
    path: '/feed',
    summary: "One company's events after a position; with `settle`, the producer catches up first",
    access: 'internal',
    query: z.object({ after: z.coerce.number<number>().int().min(0), settle: QueryFlag.optional() }),
    reply: z.object({ head: z.int(), events: z.array(Envelope) }),
  },
  listHeads: {
    method: 'GET',
    path: '/feed/heads',
    summary: 'The latest position of every company that has had an event since a moment',
    access: 'internal',
    query: z.object({ since: z.iso.datetime().optional() }),
    reply: z.object({
      at: Timestamp,
      heads: z.array(z.object({ companyId: z.string(), head: z.int() })),
      /** The restore that the service's data comes from, if any. */
      epoch: z.string().optional(),
    }),
  },
  settleStreams: {
    method: 'POST',
    path: '/streams/settle',
    summary: "Catches up with every producer for one company, and reports each stream's state",
    access: 'internal',
    body: z.object({ retryParked: z.boolean().default(false) }),
    reply: z.object({ streams: z.array(StreamState) }),
  },
  reportProgress: {
    method: 'GET',
    path: '/streams',
    summary: 'Over all companies: how many events it has announced and applied, and its parked streams',
    access: 'internal',
    reply: z.object({
      announced: z.int(),
      follows: z.array(z.object({ producer: z.enum(SERVICE_NAMES), applied: z.int() })),
      parked: z.array(ParkedEvent.extend({ companyId: z.string(), producer: z.enum(SERVICE_NAMES) })),
      parkedCount: z.int(),
    }),
  },
  describeApi: {
    method: 'GET',
    path: '/openapi',
    summary: "The service's part of the OpenAPI document",
    access: 'internal',
    reply: z.object({ paths: z.record(z.string(), z.unknown()), schemas: z.record(z.string(), z.unknown()) }),
  },
  checkReady: {
    method: 'GET',
    path: '/ready',
    summary: 'Answers once the service and its database do',
    access: 'internal',
    reply: z.object({ schemaVersion: z.int() }),
  },
} satisfies Record<string, RouteSpec>;

export type KitApi = Api<typeof KIT_ROUTES>;

/** The internal routes that the service kit gives every service. */
export const kitApiOf = (service: ServiceName): KitApi => defineApi(service, KIT_ROUTES);
