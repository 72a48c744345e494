import { AUTH_MESSAGES, Refusal, type AuthCode } from '@ta/contracts';

export function authRefusal(code: AuthCode, status = 401, path?: string): Refusal {
  const message = AUTH_MESSAGES[code];
  return new Refusal(status, code, message, path ? [{ path, message }] : []);
}
