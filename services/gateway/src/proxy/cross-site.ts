import { Refusal } from '@ta/contracts';
import type { FastifyRequest } from 'fastify';

/** Refuses a write that a browser sent from another site's page. Programs send neither header. */
export function refuseCrossSiteWrite(
  { method, headers }: FastifyRequest,
  publicUrl: string | undefined,
): void {
  if (method === 'GET' || method === 'HEAD') return;
  const { origin, host, 'sec-fetch-site': site } = headers;
  const ownHosts = [host, publicUrl && new URL(publicUrl).host];
  const isForeignOrigin = origin !== undefined && !ownHosts.includes(URL.parse(origin)?.host ?? '');
  const isForeignSite = site !== undefined && site !== 'same-origin' && site !== 'none';
  if (isForeignOrigin || isForeignSite) {
    throw new Refusal(403, 'request/cross-site', 'Başka bir siteden gönderilen istek reddedildi');
  }
}
