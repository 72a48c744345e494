import { once } from 'node:events';
import { createServer } from 'node:http';

const servers = [];

afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

/** An HTTP server on loopback until the test ends: a stand-in for a download host, or a taken port. */
export async function localServer(answer = (_request, response) => response.writeHead(404).end(), port = 0) {
  const server = createServer(answer).listen(port, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  const bound = server.address().port;
  return { port: bound, url: `http://127.0.0.1:${bound}`, close: () => once(server.close(), 'close') };
}
