import { once } from 'node:events';
import { createServer, request as send } from 'node:http';
import { findLastingPort } from './launcher';

/** Passes every request on. When `losesReply` says so, it lets the work be done and then hangs up on the caller. */
export async function startLossyProxy(target, losesReply) {
  const server = createServer((request, response) => {
    const { method, headers } = request;
    const onward = send(target, { path: request.url, method, headers, agent: false }, (reply) => {
      reply.on('error', () => response.destroy());
      if (method === 'GET' || reply.statusCode >= 300 || !losesReply()) {
        reply.pipe(response.writeHead(reply.statusCode, reply.headers));
        return;
      }
      reply.resume();
      response.destroy();
    });
    onward.on('error', () => response.destroy());
    request.pipe(onward);
  });
  // A connection that it closed as idle just as it was used again would be a loss that nobody asked for.
  server.keepAliveTimeout = 0;
  const port = await findLastingPort();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${port}`, stop: () => server.close().closeAllConnections() };
}
