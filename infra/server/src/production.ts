import { SettingsError, type Environment } from '@ta/service-kit/settings';

/** What examples, images and hurried hands put where a secret belongs. */
const PLACEHOLDER = /change.?(me|this|it)|replace.?me|example|placeholder|insecure/i;
const COMMON = /^(admin|default|guest|kafka|mongo(db)?|pass(word)?|root|secret|test)?\d*$/i;
/** A random secret of 32 hexadecimal digits has fewer than this less than once in ten million times. */
const MIN_DISTINCT_CHARACTERS = 8;

const isGuessable = (secret: string | undefined): boolean =>
  !!secret && (PLACEHOLDER.test(secret) || COMMON.test(secret));

/** Read by hand, since `URL` cannot read a MongoDB address with several hosts. */
const passwordIn = (url: string | undefined): string | undefined =>
  /^[\w+]+:\/\/[^:/@]*:([^@/]+)@/.exec(url ?? '')?.[1];

/** With `NODE_ENV=production`, refuses every secret that someone else could know. */
export function refuseDefaultSecrets(environment: Environment): void {
  if (environment.NODE_ENV !== 'production') return;
  const { TA_SERVICE_SECRET: secret = '', TA_DEMO, TA_PUBLIC_URL } = environment;
  const weak = Object.entries({
    TA_SERVICE_SECRET: isGuessable(secret) || new Set(secret).size < MIN_DISTINCT_CHARACTERS,
    TA_ENCRYPTION_KEY: isGuessable(environment.TA_ENCRYPTION_KEY),
    TA_KAFKA_PASSWORD: isGuessable(environment.TA_KAFKA_PASSWORD),
    TA_MONGODB_URI: isGuessable(passwordIn(environment.TA_MONGODB_URI)),
    TA_SMTP_URL: isGuessable(passwordIn(environment.TA_SMTP_URL)),
  }).flatMap(([name, isWeak]) => (isWeak ? name : []));
  if (weak.length > 0) {
    throw new SettingsError(
      `Production refuses the default or guessable secret in ${weak.join(' and ')}; make one with: openssl rand -hex 32`,
    );
  }
  if (!TA_DEMO && !TA_PUBLIC_URL) {
    throw new SettingsError(
      "Production refuses to offer the sample company's published login by default; set TA_PUBLIC_URL or TA_DEMO.",
    );
  }
}
