import { Injectable } from '@nestjs/common';
import { HEADERS, Refusal, signInApi, type Args, type Caller, type Reply, type Route } from '@ta/contracts';
import { PLATFORM, type Logger, type Peers, type Settings } from '@ta/service-kit';
import type { FastifyRequest } from 'fastify';
import type { ReleaseSettings } from './releases/release-store';

/** What the gateway's parts share. */
@Injectable()
export class Gateway {
  /** False until whoever starts the gateway has finished starting up. */
  isReady = false;

  constructor(
    readonly settings: Settings,
    readonly peers: Peers,
    readonly log: Logger,
    /** The folder that holds `shell/dist` and each `mfe-<name>/dist`. */
    readonly webRoot: string,
    readonly releases: ReleaseSettings,
  ) {}

  ask<R extends Route>(request: FastifyRequest, route: R, args: Args<R>): Promise<Reply<R>> {
    return this.peers.call({ companyId: PLATFORM, actor: null, requestId: request.id }, route, args);
  }

  /** Who is calling, or the reason that their credentials do not hold. Null without credentials. */
  async identify(
    request: FastifyRequest,
    companyId = request.headers[HEADERS.company]?.toString(),
  ): Promise<Caller | Refusal | null> {
    const { cookie, authorization } = request.headers;
    if (!cookie && !authorization) return null;
    try {
      return await this.ask(request, signInApi.resolveCaller, { body: { cookie, authorization, companyId } });
    } catch (error) {
      if (error instanceof Refusal && error.status < 500) return error;
      throw error;
    }
  }
}
