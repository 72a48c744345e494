import { randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

// Argon2id with OWASP's minimum cost. A hash records its own parameters, so these can rise later.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

let decoyHash: Promise<string> | undefined;

/** Keyboards send "ş" either as one code point or as two. */
const canonical = (password: string): string => password.normalize('NFC');

export function hashPassword(password: string): Promise<string> {
  return hash(canonical(password), COST);
}

/** Does the same work when there is no such user, so that timing does not tell who is registered. */
export async function passwordMatches(passwordHash: string | undefined, password: string): Promise<boolean> {
  return verify(passwordHash ?? (await (decoyHash ??= hashPassword(randomUUID()))), canonical(password));
}
