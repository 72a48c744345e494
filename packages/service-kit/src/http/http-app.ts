import 'reflect-metadata';
import type { AddressInfo, Socket } from 'node:net';
import { Module, type ModuleMetadata, type NestApplicationOptions } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import {
  FILE_CONTENT_TYPE,
  FORM_CONTENT_TYPE,
  HEADERS,
  MAX_FORM_BYTES,
  MAX_UPLOAD_BYTES,
  Refusal,
} from '@ta/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { newId } from '../data/ids';
import type { Logger } from '../logger';
import { ProblemFilter, sendProblem } from './problem-filter';
import { logRequests, type RequestObserver } from './request-log';

/** A 1,000-line invoice takes about a quarter of this. */
const MAX_JSON_BYTES = 1024 * 1024;
/** Services also hand each other PDFs. The gateway holds outside callers to the limit above. */
const MAX_PEER_JSON_BYTES = 8 * 1024 * 1024;

// eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest types its plain options as a class
const NEST_OPTIONS: NestApplicationOptions = { logger: false, bodyParser: false, abortOnError: false };

interface HttpOptions {
  facesPublic?: boolean;
  trustedProxies?: number;
  onRequest?: RequestObserver;
}

@Module({})
class RootModule {}

/** A Nest application on Fastify that reads JSON and answers every failure with a problem document. */
export async function createHttpApp(
  metadata: ModuleMetadata,
  log: Logger,
  { facesPublic = false, trustedProxies = 0, onRequest }: HttpOptions = {},
): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    bodyLimit: facesPublic ? MAX_JSON_BYTES : MAX_PEER_JSON_BYTES,
    trustProxy: (_address: string, hop: number) => hop < trustedProxies,
    requestIdHeader: facesPublic ? false : HEADERS.requestId,
    genReqId: newId,
    forceCloseConnections: 'idle',
    frameworkErrors: (error: unknown, _request: FastifyRequest, reply: FastifyReply) => {
      sendProblem(reply, error, log);
    },
  });
  const app = await NestFactory.create<NestFastifyApplication>(
    { module: RootModule, ...metadata },
    adapter,
    NEST_OPTIONS,
  );
  app.useGlobalFilters(new ProblemFilter(log));

  const fastify = adapter.getInstance();
  dropIdleConnectionsOnClose(fastify);
  logRequests(fastify, log, onRequest);
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, text, done) => {
    try {
      done(null, text === '' ? undefined : JSON.parse(text as string));
    } catch {
      done(new Refusal(400, 'request/malformed', 'İstek gövdesi geçerli bir JSON değil'));
    }
  });
  acceptFiles(fastify);
  return app;
}

/** How long a request in progress may hold up a stop. */
const STOP_GRACE_MS = 10_000;

/** A stop would otherwise wait for connections that were busy when it began, or that never sent a request. */
function dropIdleConnectionsOnClose(fastify: Pick<FastifyInstance, 'server' | 'addHook'>): void {
  const sockets = new Set<Socket>();
  fastify.server.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  fastify.addHook('preClose', (done) => {
    const deadline = Date.now() + STOP_GRACE_MS;
    const timer = setInterval(() => {
      fastify.server.closeIdleConnections();
      for (const socket of sockets) if (socket.bytesRead === 0 || Date.now() > deadline) socket.destroy();
    }, 50).unref();
    fastify.server.once('close', () => clearInterval(timer));
    done();
  });
}

export function acceptFiles(fastify: Pick<FastifyInstance, 'addContentTypeParser'>): void {
  const limits = { [FILE_CONTENT_TYPE]: MAX_UPLOAD_BYTES, [FORM_CONTENT_TYPE]: MAX_FORM_BYTES };
  for (const [type, bodyLimit] of Object.entries(limits)) {
    fastify.addContentTypeParser(type, { parseAs: 'buffer', bodyLimit }, (_request, bytes, done) =>
      done(null, bytes),
    );
  }
}

/** Returns the address it can be reached at; port 0 picks a free one. */
export async function listen(app: NestFastifyApplication, host: string, port: number): Promise<string> {
  await app.listen(port, host);
  const { port: bound } = app.getHttpServer().address() as AddressInfo;
  const reachable = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${bound}`;
}
