import { createHmac, hash } from 'node:crypto';
import {
  Delete,
  Get,
  HttpCode,
  Patch,
  Post,
  Put,
  Req,
  Res,
  UnsupportedMediaTypeException,
  type Type,
} from '@nestjs/common';
import {
  FileBytes,
  FORM_CONTENT_TYPE,
  HEADERS,
  pathOf,
  type FieldError,
  type Input,
  type Reply,
  type Route,
} from '@ta/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Context } from '../context';
import { withinPatience } from '../patience';
import type { Runtime } from '../runtime';
import { recall, type IdempotencyKey } from '../writing/idempotency';
import { readMultipart } from './multipart';
import { invalid, invalidField } from './refusals';
import type { Claims } from './token';

/** The raw HTTP side, for the few handlers that set cookies or send files. */
export interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
  /** The outside caller's address. */
  ip: string;
}

/** What the access guard leaves on a request that it lets in. */
export interface Admitted {
  runtime: Runtime;
  claims: Claims;
}

type Handler<R extends Route> = (ctx: Context, input: Input<R>, exchange: Exchange) => Promise<Reply<R>>;

const VERBS = { GET: Get, POST: Post, PUT: Put, PATCH: Patch, DELETE: Delete };
const routesByHandler = new WeakMap<object, Route>();

export const routeOf = (handler: object): Route | undefined => routesByHandler.get(handler);

export function routesOf(controller: Type): Route[] {
  const members = Object.values(Object.getOwnPropertyDescriptors(controller.prototype));
  return members.flatMap(({ value }) => routeOf(value as object) ?? []);
}

/**
 * Makes a controller method serve a route of the contracts: its path, access check, validation and
 * idempotency all follow from the route, and the compiler checks the method against it.
 */
export function Handles<R extends Route>(route: R) {
  return <H extends Handler<R>>(
    controller: object,
    name: string,
    descriptor: TypedPropertyDescriptor<H>,
  ): void => {
    const handler = descriptor.value as H;

    function serve(this: object, request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
      return dispatch(route, request, (ctx, input, ip) =>
        handler.call(this, ctx, input as Input<R>, { request, reply, ip }),
      );
    }
    descriptor.value = serve as unknown as H;
    routesByHandler.set(serve, route);

    Req()(controller, name, 0);
    Res({ passthrough: true })(controller, name, 1);
    VERBS[route.method](pathOf(route))(controller, name, descriptor);
    HttpCode(route.status ?? 200)(controller, name, descriptor);
  };
}

/** An unhurried service puts its events off, so a user's request first takes those that are waiting. */
const ANNOUNCED_PATIENCE_MS = 500;

async function dispatch(
  route: Route,
  request: FastifyRequest,
  handle: (ctx: Context, input: object, ip: string) => Promise<unknown>,
): Promise<unknown> {
  const { runtime, claims } = (request as FastifyRequest & { admitted: Admitted }).admitted;
  const input = readInput(route, {
    params: request.params,
    query: request.query,
    body: await readBody(route, request),
  });
  const idempotency = readIdempotencyKey(route, request, input, { runtime, claims });
  const { companyId, actor, timeZone, ip = '' } = claims;
  const ctx = new Context(runtime, { companyId, actor, timeZone, requestId: request.id, idempotency });

  await runtime.setUpCompany(ctx);
  if (runtime.definition.isUnhurried && claims.via === 'gateway')
    await withinPatience(ctx.applyAnnounced(), ANNOUNCED_PATIENCE_MS);
  if (!idempotency) return handle(ctx, input, ip);
  // A repeat waits for its twin and skips the handler, so it cannot hold goods a second time.
  return runtime.repeats.take(idempotency.id, async () => {
    const earlier = await recall(ctx, idempotency);
    return earlier ? earlier.reply : handle(ctx, input, ip);
  });
}

async function readBody(route: Route, { body, headers }: FastifyRequest): Promise<unknown> {
  if (!Buffer.isBuffer(body)) return body;
  const type = headers['content-type'] ?? '';
  const isForm = type.toLowerCase().startsWith(FORM_CONTENT_TYPE);
  // Read as JSON, a file would be an object with a key for each of its bytes.
  if (isForm ? !route.multipart : route.body !== FileBytes) throw new UnsupportedMediaTypeException();
  return isForm ? readMultipart(type, body) : body;
}

function readInput(route: Route, request: Record<'params' | 'query' | 'body', unknown>): object {
  const input: Record<string, unknown> = {};
  const errors: FieldError[] = [];
  for (const part of ['params', 'query', 'body'] as const) {
    const result = route[part]?.safeParse(request[part] ?? {});
    input[part] = result?.data;
    for (const { path, message } of result?.error?.issues ?? [])
      errors.push({ path: path.join('.'), message });
  }
  if (errors.length > 0) throw invalid(errors);
  return input;
}

const hashBytes = (_key: string, value: unknown): unknown =>
  ArrayBuffer.isView(value) ? hash('sha256', value as Uint8Array) : value;

function readIdempotencyKey(
  route: Route,
  request: FastifyRequest,
  input: object,
  { runtime, claims }: Admitted,
): IdempotencyKey | undefined {
  const key = request.headers[HEADERS.idempotencyKey];
  if (key === undefined || route.method !== 'POST' || !claims.actor) return undefined;
  if (typeof key !== 'string' || !/^[ -~]{1,200}$/.test(key)) {
    throw invalidField('Idempotency-Key', 'Idempotency-Key en fazla 200 ASCII karakterden oluşmalıdır');
  }
  const id = `${claims.companyId}:${claims.actor.id}:${key}`;
  // Keyed by the id, not by a secret, so that it outlives a restart. Passwords go through `write`, which stores none.
  const file = route.body === FileBytes ? (request.body as FileBytes) : undefined;
  const fingerprint = createHmac('sha256', id)
    .update(JSON.stringify([runtime.name, route.name, file ? { ...input, body: null } : input], hashBytes))
    .update(file ?? '')
    .digest('base64url');
  return { id, fingerprint };
}
