import { Controller, Get, Header, Inject } from '@nestjs/common';
import { GATEWAY_PATHS, SAMPLE_LOGIN, type Site } from '@ta/contracts';
import { Gateway } from '../gateway';
import { listRemotes } from './remotes';

@Controller()
export class SiteController {
  constructor(@Inject(Gateway) private readonly gateway: Gateway) {}

  @Get(GATEWAY_PATHS.site)
  @Header('cache-control', 'no-cache')
  async describe(): Promise<Site> {
    return {
      remotes: await listRemotes(this.gateway),
      sampleLogin: this.gateway.settings.TA_DEMO ? SAMPLE_LOGIN : null,
    };
  }
}
