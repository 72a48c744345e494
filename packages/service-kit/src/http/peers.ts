import type { KeyObject } from 'node:crypto';
import {
  HEADERS,
  Refusal,
  urlOf,
  type Args,
  type Reply,
  type RequestParts,
  type Route,
  type ServiceName,
} from '@ta/contracts';
import { Agent, type Dispatcher } from 'undici';
import { PLATFORM, type Origin } from '../context';
import type { Logger } from '../logger';
import { unavailable } from './refusals';
import { Replicas, wasNeverSent } from './replicas';
import { signToken, tokenKeyOf, type Claims } from './token';

/**
 * Where each service listens, with commas between its replicas. It is read on every call, so it may be
 * filled in as services start.
 */
export type Directory = Partial<Record<ServiceName, string>>;

type PeerRequest = Pick<Dispatcher.RequestOptions, 'method' | 'path' | 'body' | 'headersTimeout'> & {
  headers: Record<string, string>;
};

const CALL_TIMEOUT_MS = 20_000;

/** The way to the other services: signed requests over kept-alive connections. */
export class Peers {
  private readonly agent = new Agent({ connect: { timeout: 3000 } });
  private readonly replicas = new Replicas();
  private readonly key: KeyObject;

  constructor(
    private readonly directory: Directory,
    secret: string,
    private readonly log: Logger,
  ) {
    this.key = tokenKeyOf(secret);
  }

  async call<R extends Route>(
    origin: Origin,
    route: R,
    args: Args<R>,
    patienceMs?: number,
  ): Promise<Reply<R>> {
    const reply: unknown = await (await this.open(origin, route, args, patienceMs)).json().catch(() => null);
    if (reply === null) throw unavailable();
    return reply as Reply<R>;
  }

  /** Like `call`, but leaves the reply unread, for a stream. */
  async open<R extends Route>(
    { companyId, actor, timeZone, requestId }: Origin,
    route: R,
    args: Args<R>,
    patienceMs = CALL_TIMEOUT_MS,
  ): Promise<Dispatcher.ResponseData['body']> {
    const parts = args as RequestParts;
    const response = await this.send(
      route.service,
      { via: 'service', companyId, actor, timeZone },
      {
        method: route.method,
        path: urlOf(route, parts),
        headers: { [HEADERS.requestId]: requestId, 'content-type': 'application/json' },
        body: parts.body === undefined ? null : JSON.stringify(parts.body),
        headersTimeout: patienceMs,
      },
    );
    if (response.statusCode < 400) return response.body;
    const reply: unknown = await response.body.json().catch(() => null);
    if (reply === null || response.statusCode >= 500) throw unavailable();
    throw Refusal.from(reply, response.statusCode);
  }

  /** A failure here means "unknown": the request may or may not have been carried out. */
  async send(service: ServiceName, claims: Claims, request: PeerRequest): Promise<Dispatcher.ResponseData> {
    const origins = this.directory[service]?.split(',');
    if (!origins) throw unavailable();
    const headers = { ...request.headers, authorization: `Bearer ${signToken(claims, service, this.key)}` };
    const companyId = claims.companyId === PLATFORM ? null : claims.companyId;
    for (const origin of this.replicas.inOrder(origins, companyId)) {
      try {
        return await this.agent.request({ ...request, origin, headers });
      } catch (error) {
        const requestId = request.headers[HEADERS.requestId];
        this.log.debug({ err: error, peer: service, requestId }, 'A service did not answer');
        this.replicas.noteFailure(origin);
        if (request.method !== 'GET' && !wasNeverSent(error)) break;
      }
    }
    throw unavailable();
  }

  close(): Promise<void> {
    return this.agent.destroy();
  }
}
