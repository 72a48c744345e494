import { readFileSync } from 'node:fs';
import type { KafkaConfig, SASLOptions } from 'kafkajs';
import * as z from 'zod';

const PemFile = z.string().transform((path, ctx) => {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    ctx.addIssue('the file cannot be read');
    return z.NEVER;
  }
});

export interface KafkaOptions extends Pick<KafkaConfig, 'ssl' | 'sasl'> {
  brokers: string[];
  /** For a topic that is not there yet. */
  partitions: number;
}

export const KafkaSettings = z
  .object({
    TA_KAFKA_BROKERS: z
      .string()
      .regex(/^[^\s,]+:\d+(\s*,\s*[^\s,]+:\d+)*$/, 'expected host:port, or several with commas'),
    TA_KAFKA_PARTITIONS: z.coerce.number().int().min(1).max(1000).default(6),
    TA_KAFKA_TLS: z.enum(['true', 'false']).default('false'),
    TA_KAFKA_CA_FILE: PemFile.optional(),
    TA_KAFKA_CERT_FILE: PemFile.optional(),
    TA_KAFKA_KEY_FILE: PemFile.optional(),
    TA_KAFKA_SASL: z.enum(['plain', 'scram-sha-256', 'scram-sha-512']).optional(),
    TA_KAFKA_USERNAME: z.string().optional(),
    TA_KAFKA_PASSWORD: z.string().optional(),
  })
  .transform((settings, ctx): KafkaOptions => {
    const { TA_KAFKA_CA_FILE: ca, TA_KAFKA_CERT_FILE: cert, TA_KAFKA_KEY_FILE: key } = settings;
    const { TA_KAFKA_SASL: mechanism, TA_KAFKA_USERNAME: username, TA_KAFKA_PASSWORD: password } = settings;
    const usesTls = settings.TA_KAFKA_TLS === 'true';
    const refuse = (name: string, message: string): void =>
      ctx.addIssue({ code: 'custom', path: [name], message });

    // Half a setting must not quietly come to no protection at all.
    if (!usesTls && (ca ?? cert ?? key)) refuse('TA_KAFKA_TLS', 'must be true when a certificate is given');
    if (!usesTls && mechanism === 'plain')
      refuse('TA_KAFKA_TLS', 'must be true, since plain sends the password');
    if (!cert !== !key) refuse('TA_KAFKA_CERT_FILE', 'goes together with TA_KAFKA_KEY_FILE');
    if (!mechanism !== !username || !mechanism !== !password)
      refuse('TA_KAFKA_SASL', 'goes together with TA_KAFKA_USERNAME and TA_KAFKA_PASSWORD');

    return {
      brokers: settings.TA_KAFKA_BROKERS.split(',').map((broker) => broker.trim()),
      partitions: settings.TA_KAFKA_PARTITIONS,
      ssl: usesTls && { ca, cert, key },
      sasl: mechanism && ({ mechanism, username, password } as SASLOptions),
    };
  });
