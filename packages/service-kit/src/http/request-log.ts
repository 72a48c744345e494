import type { FastifyInstance } from 'fastify';
import type { Logger } from '../logger';

export interface AnsweredRequest {
  method: string;
  /** The pattern, not the address, which may hold a mailed link's token or what someone searched for. */
  route: string;
  status: number;
  ms: number;
}

export type RequestObserver = (request: AnsweredRequest) => void;

export function logRequests(
  fastify: Pick<FastifyInstance, 'addHook'>,
  log: Logger,
  observe: RequestObserver | undefined,
): void {
  if (!observe && !log.isLevelEnabled('info')) return;
  fastify.addHook('onResponse', (request, reply, done) => {
    const { method, id: requestId, routeOptions } = request;
    const route = routeOptions.url ?? 'unknown';
    const answered = { method, route, status: reply.statusCode, ms: reply.elapsedTime };
    observe?.(answered);
    // Services ask each other for news all day long.
    const level = method === 'GET' && route.startsWith('/internal') ? 'debug' : 'info';
    log[level]({ requestId, ...answered, ms: Math.round(answered.ms) }, 'Answered a request');
    done();
  });
}
