import { resolve } from 'node:path';

/** The folder that holds the built shell and remotes. */
export const WEB_ROOT = resolve(__dirname, '../../..');
