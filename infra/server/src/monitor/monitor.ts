import { once } from 'node:events';
import { createServer, type Server } from 'node:http';

export interface Monitored {
  isReady(): Promise<boolean>;
  readMetrics(): Promise<{ type: string; text: string }>;
}

/**
 * Serves the probes and the metrics. They have a port of their own, to which the gateway has no
 * route, so that no mistake in routing can make them public.
 */
export async function startMonitor(host: string, port: number, part: Monitored): Promise<Server> {
  async function answer(path = ''): Promise<[status: number, text: string, type?: string]> {
    if (path === '/live') return [200, 'live\n'];
    if (path === '/ready') return (await part.isReady()) ? [200, 'ready\n'] : [503, 'not ready\n'];
    if (path !== '/metrics') return [404, 'There are /live, /ready and /metrics.\n'];
    const { type, text } = await part.readMetrics();
    return [200, text, type];
  }

  const server = createServer((request, response) => {
    answer(request.url?.split('?')[0]).then(
      ([status, text, type = 'text/plain']) => response.writeHead(status, { 'content-type': type }).end(text),
      () => response.writeHead(503).end(),
    );
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
