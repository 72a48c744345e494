import { createSecretKey, type KeyObject } from 'node:crypto';
import type { ServiceName } from '@ta/contracts';
import { sign } from 'jsonwebtoken';
import type { Actor } from '../context';

/** What a service believes about a request. It takes the company from here and nowhere else. */
export interface Claims {
  /** `gateway` carries an outside request, which can never reach an internal route. */
  via: 'gateway' | 'service';
  companyId: string;
  actor: Actor | null;
  timeZone?: string;
  /** The outside caller's address. */
  ip?: string;
}

export const TOKEN_ALGORITHM = 'HS256';
const LIFETIME_SECONDS = 60;

/** A key object, because jsonwebtoken would otherwise parse the secret again on every call. */
export const tokenKeyOf = (secret: string): KeyObject => createSecretKey(Buffer.from(secret));

export function signToken(claims: Claims, audience: ServiceName, key: KeyObject): string {
  return sign(claims, key, { algorithm: TOKEN_ALGORITHM, audience, expiresIn: LIFETIME_SECONDS });
}
