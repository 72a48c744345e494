import { join } from 'node:path';
import { conflict, type Context } from '@ta/service-kit';
import * as z from 'zod';
import { exchangeFolder } from './exchange-folder';
import type { Integrator } from './integrator';

export const IntegratorSettings = z.object({ TA_EXCHANGE_DIR: z.string().min(1).optional() });

/** The one place that chooses where a company's files go. With none, they are downloaded. */
export function integratorOf(ctx: Context): Integrator | null {
  const { TA_EXCHANGE_DIR } = ctx.settings(IntegratorSettings);
  return TA_EXCHANGE_DIR ? exchangeFolder(join(TA_EXCHANGE_DIR, ctx.companyId)) : null;
}

export function requireIntegrator(ctx: Context): Integrator {
  const integrator = integratorOf(ctx);
  if (integrator) return integrator;
  throw conflict(
    'e-document/no-integrator',
    "Bu kurulumda entegratör ya da aktarım klasörü yok. XML'i indirip entegratörünüze yükleyin.",
  );
}
