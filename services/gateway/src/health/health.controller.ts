import { Controller, Get, Inject, Req, Res } from '@nestjs/common';
import { GATEWAY_PATHS, kitApiOf, SERVICE_NAMES } from '@ta/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Gateway } from '../gateway';

@Controller()
export class HealthController {
  constructor(@Inject(Gateway) private readonly gateway: Gateway) {}

  @Get(GATEWAY_PATHS.health)
  async check(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const answers = await Promise.allSettled(
      SERVICE_NAMES.map((name) => this.gateway.ask(request, kitApiOf(name).checkReady, {})),
    );
    const services = Object.fromEntries(
      SERVICE_NAMES.map((name, index) => [name, answers[index]?.status === 'fulfilled']),
    );
    const ok = this.gateway.isReady && Object.values(services).every(Boolean);
    await reply
      .status(ok ? 200 : 503)
      .header('cache-control', 'no-store')
      .send({ ok, services });
  }
}
