#!/usr/bin/env node
// The `ticari-asistan` command. A package has this file and `dist/package`; a checkout runs its own source.
import { existsSync } from 'node:fs';

const source = new URL('cli.mjs', import.meta.url);
await import((existsSync(source) ? source : new URL('../dist/package/infra/cli.mjs', import.meta.url)).href);
