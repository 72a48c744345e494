import * as z from 'zod';

export type Environment = Record<string, string | undefined>;

export class SettingsError extends Error {}

// Node runs a longer timer at once.
const milliseconds = z.coerce
  .number()
  .int()
  .positive()
  .max(2 ** 31 - 1);

/** What every service and the gateway read. A service declares its own settings beside these. */
export const Settings = z
  .object({
    TA_PORT: z.coerce.number().int().min(0).max(65535).default(3000),
    TA_HOST: z.string().default('127.0.0.1'),
    TA_PUBLIC_URL: z.url({ protocol: /^https?$/ }).optional(),
    TA_DEMO: z.enum(['true', 'false']).optional(),
    TA_MONGODB_URI: z.string().regex(/^mongodb(\+srv)?:\/\//),
    TA_DATABASE_PREFIX: z
      .string()
      .regex(/^\w{1,40}$/)
      .default('ta'),
    TA_KAFKA_BROKERS: z.string().optional(),
    TA_SERVICE_SECRET: z.string().min(32),
    TA_SWEEP_INTERVAL_MS: milliseconds.default(15_000),
    TA_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('warn'),
  })
  .transform((settings) => ({
    ...settings,
    TA_DEMO: settings.TA_DEMO ? settings.TA_DEMO === 'true' : !settings.TA_PUBLIC_URL,
  }));
export type Settings = z.infer<typeof Settings>;

/** Checks `TA_*` variables, treating an empty one as unset. The error names each bad variable, never its value. */
export function readSettings<T>(schema: z.ZodType<T>, environment: Environment): T {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== ''));
  // Operators read these messages, so they are English like the docs.
  const result = schema.safeParse(given, { error: z.locales.en().localeError });
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => `${issue.path.join('.')} (${issue.message})`);
  throw new SettingsError(`Invalid setting: ${faults.join('; ')}.`);
}

/** Where links in mails point. It comes from the settings alone, since a request's `Host` is the sender's to choose. */
export function publicUrlOf({ TA_PUBLIC_URL, TA_HOST, TA_PORT }: Settings): string {
  if (TA_PUBLIC_URL) return TA_PUBLIC_URL.replace(/\/+$/, '');
  const host = ['0.0.0.0', '::'].includes(TA_HOST) ? '127.0.0.1' : TA_HOST;
  return `http://${host.includes(':') ? `[${host}]` : host}:${TA_PORT}`;
}
