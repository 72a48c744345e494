import { createRequire } from 'node:module';
import type * as Releases from '@ta/gateway/releases';

/** The gateway's own code for releases, so the server must have been built. */
export const releaseKit = (): typeof Releases =>
  createRequire(import.meta.url)('@ta/gateway/releases') as typeof Releases;
