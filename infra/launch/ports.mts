import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { LaunchError, reasonOf } from '../bootstrap/report.mjs';
import { pause } from '../bootstrap/stopping.mjs';

/** Covers a server that is still letting go of the port. */
const BUSY_PORT_PATIENCE_MS = 2_000;

/** Binds a port and lets it go again. Port 0 finds a free one. */
export async function tryPort(host: string, port: number): Promise<number> {
  const server = createServer((socket) => socket.destroy()).listen(port, host);
  await once(server, 'listening');
  const { port: bound } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return bound;
}

const handedOut = new Set<number>();

/** A free loopback port below the range of outgoing connections, one of which could take it during a restart. */
export async function findLastingPort(): Promise<number> {
  for (;;) {
    const port = randomInt(20_000, 32_768);
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    try {
      return await tryPort('127.0.0.1', port);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    }
  }
}

/** Refuses an address that the server could not listen on, before minutes are spent on downloads and builds. */
export async function checkAddress(host: string, port: number): Promise<void> {
  const giveUpAt = Date.now() + BUSY_PORT_PATIENCE_MS;
  for (;;) {
    try {
      await tryPort(host, port);
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') {
        throw new LaunchError(
          `Cannot listen on ${host}:${port} (${reasonOf(error)}); check TA_HOST and TA_PORT.`,
        );
      }
      if (Date.now() > giveUpAt) {
        throw new LaunchError(
          `Port ${port} is already in use; stop what uses it or set TA_PORT to another port.`,
        );
      }
      await pause(200);
    }
  }
}
