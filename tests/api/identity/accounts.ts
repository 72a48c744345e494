import { TOTP } from 'otpauth';
import { PASSWORD } from '../../support/client';

export const API = '/api/identity';
export const NEW_PASSWORD = 'yepyeni-şifre';

/** The status and code of a reply. */
export const outcome = async (sending) => {
  const { status, body } = await sending;
  return [status, body.code].filter(Boolean).join(' ');
};

export const logIn = (client, email, extra = {}, headers = {}) =>
  client.send('POST', `${API}/login`, { email, password: PASSWORD, ...extra }, headers);

export const isSignedIn = async (client) => (await client.send('GET', `${API}/me`)).status === 200;

/** The same user on another device. */
export async function elsewhere(platform, { me }, extra = {}, headers = {}) {
  const client = platform.visitor();
  expect(await outcome(logIn(client, me.email, extra, headers))).toBe('200');
  return client;
}

export const codeAt = (secret, timestamp) => new TOTP({ secret }).generate({ timestamp });
