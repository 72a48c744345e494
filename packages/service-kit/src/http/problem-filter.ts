import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { Refusal, type Problem } from '@ta/contracts';
import type { FastifyReply } from 'fastify';
import { asError, isDatabaseOutage } from '../data/failures';
import type { Logger } from '../logger';
import { unavailable } from './refusals';
import { TooManyRequests } from './throttle';

/** What Fastify and Nest refuse before a handler runs. */
const FRAMEWORK_REFUSALS: Record<number, [code: string, detail: string]> = {
  404: ['route/not-found', 'Böyle bir adres yok'],
  413: ['request/too-large', 'İstek, izin verilen boyutu aşıyor'],
  415: ['request/unsupported-type', 'İstek gövdesi JSON (application/json) olmalıdır'],
};

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (isDatabaseOutage(asError(error))) return unavailable();
  const status =
    error instanceof HttpException ? error.getStatus() : (error as { statusCode?: number }).statusCode;
  if (status === undefined || status >= 500) {
    return new Refusal(500, 'server/error', 'Beklenmeyen bir hata oluştu. Lütfen tekrar deneyin.');
  }
  return new Refusal(status, ...(FRAMEWORK_REFUSALS[status] ?? ['request/malformed', 'İstek okunamadı']));
}

export function sendProblem(reply: FastifyReply, error: unknown, log: Logger): void {
  const { status, code, message, errors } = asRefusal(error);
  const requestId = reply.request.id;
  if (status === 500)
    log.error({ err: error, requestId, route: reply.request.routeOptions.url }, 'A request failed');
  if (status === 503 && !(error instanceof Refusal))
    log.warn({ err: error, requestId }, 'The database did not answer');
  const problem: Problem = {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? 'Error',
    status,
    code,
    detail: message,
    errors,
    requestId,
  };
  if (error instanceof TooManyRequests) reply.header('retry-after', error.retryAfterSeconds);
  void reply.status(status).type('application/problem+json').send(JSON.stringify(problem));
}

/** Turns every failure into a problem document. An unexpected one is logged, and its text withheld. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Logger) {}

  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(host.switchToHttp().getResponse<FastifyReply>(), error, this.log);
  }
}
