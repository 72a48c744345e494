import { Controller, Get, Header, Inject, Req } from '@nestjs/common';
import { GATEWAY_PATHS, kitApiOf, SERVICE_NAMES } from '@ta/contracts';
import type { FastifyRequest } from 'fastify';
import { Gateway } from '../gateway';

const { docs, openApi, health, site, live } = GATEWAY_PATHS;

const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ticari Asistan API</title>
<link rel="icon" href="/favicon.svg"><link rel="stylesheet" href="${docs}/assets/swagger-ui.css">
</head>
<body><div id="docs"></div><script src="${docs}/assets/swagger-ui-bundle.js"></script><script src="${docs}/start.js"></script></body>
</html>`;

function ownRoute(summary: string, isPublic: boolean): object {
  return {
    get: {
      tags: ['gateway'],
      summary,
      ...(isPublic && { security: [] }),
      responses: { 200: { description: 'Done' } },
    },
  };
}

const OWN_PATHS = {
  [health]: ownRoute('200 once every service is ready, else 503', true),
  [site]: ownRoute('The remotes with their manifests, and the sample login if there is one', true),
  [live]: ownRoute("Server-sent events naming the services that have news for the caller's company", false),
};

@Controller()
export class DocsController {
  constructor(@Inject(Gateway) private readonly gateway: Gateway) {}

  /** Gathered from the running services, so it describes what is deployed. */
  @Get(openApi)
  async describe(@Req() request: FastifyRequest): Promise<object> {
    const parts = await Promise.all(
      SERVICE_NAMES.map((name) => this.gateway.ask(request, kitApiOf(name).describeApi, {})),
    );
    return {
      openapi: '3.1.0',
      info: {
        title: 'Ticari Asistan API',
        version: '1',
        description:
          'Amounts and quantities are decimal strings, and dates are YYYY-MM-DD. Errors are RFC 9457 problem documents.',
      },
      security: [{ session: [] }, { apiKey: [] }],
      paths: { ...OWN_PATHS, ...Object.fromEntries(parts.flatMap((part) => Object.entries(part.paths))) },
      components: {
        schemas: Object.fromEntries(parts.flatMap((part) => Object.entries(part.schemas))),
        securitySchemes: {
          apiKey: { type: 'http', scheme: 'bearer', description: 'An API key from /settings' },
          session: { type: 'apiKey', in: 'cookie', name: `ta_session_${this.gateway.settings.TA_PORT}` },
        },
      },
    };
  }

  @Get(docs)
  @Header('content-type', 'text/html; charset=utf-8')
  page(): string {
    return PAGE;
  }

  @Get(`${docs}/start.js`)
  @Header('content-type', 'text/javascript')
  script(): string {
    return `SwaggerUIBundle({ url: '${openApi}', dom_id: '#docs', validatorUrl: null });`;
  }
}
