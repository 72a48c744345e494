import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { GATEWAY_PATHS } from '@ta/contracts';
import type { FastifyPluginAsync } from 'fastify';
import type { Gateway } from '../gateway';
import { filesRoot } from '../releases/release-store';
import { builtInFolder, builtInNames, builtInUrl, PUBLISHED_URL } from './remotes';

const HASHED_NAME = /\.[0-9a-f]{8,}\.\w+$/;
const ROOT_FILE = /^\/[\w-]+\.\w+$/;

/** Serves the built shell and remotes. Any other page address gets the shell, which routes it. */
export function serveStaticFiles({ webRoot, releases }: Gateway): FastifyPluginAsync {
  const shell = join(webRoot, 'shell', 'dist');
  const folders: [prefix: string, root: string][] = [
    ['/assets/', join(shell, 'assets')],
    [`${GATEWAY_PATHS.docs}/assets/`, dirname(require.resolve('swagger-ui-dist/package.json'))],
    [PUBLISHED_URL, filesRoot(releases)],
    ...builtInNames(webRoot).map((name): [string, string] => [
      builtInUrl(name),
      builtInFolder(webRoot, name),
    ]),
  ];

  return async (fastify) => {
    fastify.addHook('onSend', async (request, reply) => {
      const isImmutable = reply.statusCode === 200 && HASHED_NAME.test(request.url);
      if (!reply.hasHeader('cache-control'))
        reply.header('cache-control', isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache');
    });
    await fastify.register(fastifyStatic, { root: shell, serve: false, cacheControl: false });
    for (const [prefix, root] of folders) {
      await fastify.register(fastifyStatic, {
        prefix,
        root,
        index: false,
        cacheControl: false,
        preCompressed: true,
        decorateReply: false,
      });
    }

    fastify.get('/*', async (request, reply) => {
      const [path = '/'] = request.url.split('?');
      if (/^\/(api|mfe|internal)(\/|$)/.test(path)) {
        reply.callNotFound();
        return reply;
      }
      if (ROOT_FILE.test(path) && path !== '/index.html') return reply.sendFile(path);
      const page = await readFile(join(shell, 'index.html'), 'utf8');
      return reply
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-store')
        .send(page.replaceAll('__STYLE_NONCE__', reply.cspNonce.style));
    });
  };
}
