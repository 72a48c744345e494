import { Controller, Get, Inject, Query, Req, Res } from '@nestjs/common';
import { AUTH_MESSAGES, GATEWAY_PATHS, Refusal } from '@ta/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Gateway } from '../gateway';
import { LiveHub } from './live-hub';

@Controller()
export class LiveController {
  constructor(
    @Inject(Gateway) private readonly gateway: Gateway,
    @Inject(LiveHub) private readonly hub: LiveHub,
  ) {}

  /** The company comes in the query because `EventSource` cannot send headers. */
  @Get(GATEWAY_PATHS.live)
  async follow(
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
    @Query('company') company: unknown,
  ): Promise<void> {
    const caller = await this.gateway.identify(request, typeof company === 'string' ? company : undefined);
    if (!caller) throw new Refusal(401, 'auth/signed-out', AUTH_MESSAGES['auth/signed-out']);
    if (caller instanceof Refusal) throw caller;
    if (!this.hub.hasRoomFor(caller.companyId))
      throw new Refusal(429, 'live/too-many-screens', 'Aynı anda açık olan ekran sayısı sınırı aşıldı');
    reply.hijack();
    this.hub.join(caller.companyId, reply.raw);
  }
}
