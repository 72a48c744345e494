import {
  COMPANY_PARAMETER,
  FORM_CONTENT_TYPE,
  HEADERS,
  Refusal,
  SERVICE_NAMES,
  type ServiceName,
} from '@ta/contracts';
import { acceptFiles, PLATFORM, sendProblem, withRightOfWay, type Visit } from '@ta/service-kit';
import type { FastifyPluginCallback, FastifyReply, FastifyRequest } from 'fastify';
import type { Gateway } from '../gateway';
import { refuseCrossSiteWrite } from './cross-site';

const REPLY_TIMEOUT_MS = 60_000;
/** An import answers when its last row is written. */
const FORM_REPLY_TIMEOUT_MS = 15 * 60_000;

// Only these cross the gateway, so a client cannot slip in a header that a service would trust.
const REQUEST_HEADERS = ['content-type', 'user-agent', HEADERS.idempotencyKey];
const REPLY_HEADERS = ['content-type', 'content-length', 'content-disposition', 'set-cookie', 'retry-after'];

function pick<Value>(headers: Record<string, Value | undefined>, names: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => names.includes(name))) as Record<
    string,
    Value
  >;
}

async function forward(
  gateway: Gateway,
  service: ServiceName,
  request: FastifyRequest,
  reply: FastifyReply,
  visit: Visit,
): Promise<FastifyReply> {
  refuseCrossSiteWrite(request, gateway.settings.TA_PUBLIC_URL);
  const linked = request.method === 'GET' && (request.query as Record<string, unknown>)[COMPANY_PARAMETER];
  const identity = await gateway.identify(request, typeof linked === 'string' ? linked : undefined);
  // Credentials that no longer hold must not bar public routes, such as signing in again.
  const caller = identity instanceof Refusal ? null : identity;
  visit.companyId = caller?.companyId ?? null;

  const isForm = request.headers['content-type']?.toLowerCase().startsWith(FORM_CONTENT_TYPE);
  const names = service === 'identity' ? [...REQUEST_HEADERS, 'cookie'] : REQUEST_HEADERS;
  const response = await gateway.peers.send(
    service,
    {
      via: 'gateway',
      companyId: caller?.companyId ?? PLATFORM,
      actor: caller?.user ?? null,
      timeZone: caller?.timeZone,
      ip: request.ip,
    },
    {
      method: request.method,
      path: request.url,
      headers: { ...pick(request.headers as Record<string, string>, names), [HEADERS.requestId]: request.id },
      body: (request.body as Buffer | undefined) ?? null,
      headersTimeout: isForm ? FORM_REPLY_TIMEOUT_MS : REPLY_TIMEOUT_MS,
    },
  );

  if (response.statusCode === 401) {
    const refusal = Refusal.from(await response.body.json().catch(() => null), 401);
    throw identity instanceof Refusal && refusal.code === 'auth/signed-out' ? identity : refusal;
  }
  return reply.status(response.statusCode).headers(pick(response.headers, REPLY_HEADERS)).send(response.body);
}

/** Passes `/api/<service>/…` on to that service, with a signed token for the caller. */
export function proxyApi(gateway: Gateway): FastifyPluginCallback {
  return (fastify, _options, done) => {
    fastify.removeAllContentTypeParsers();
    fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) => {
      parsed(null, body);
    });
    acceptFiles(fastify);
    fastify.setErrorHandler((error, _request, reply) => {
      sendProblem(reply, error, gateway.log);
    });
    for (const service of SERVICE_NAMES) {
      fastify.all(`/api/${service}/*`, (request, reply) => {
        reply.headers({ 'cache-control': 'no-store', [HEADERS.requestId]: request.id });
        return withRightOfWay((visit) => forward(gateway, service, request, reply, visit));
      });
    }
    done();
  };
}
