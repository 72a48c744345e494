import { Agent } from 'undici';
import { Client, PASSWORD, registration } from '../../support/client';

const connections = new Agent();

/** The tests' client without `fetch`, which would take a tenth of the CPU that is being measured. */
export class LightClient extends Client {
  override async send(method, path, body?, headers = {}) {
    const response = await connections.request({
      origin: this.url,
      method,
      path,
      headers: { ...(body && { 'content-type': 'application/json' }), cookie: this.cookie, ...headers },
      body: body && JSON.stringify(body),
    });
    this.cookie = [response.headers['set-cookie']].flat()[0]?.split(';')[0] ?? this.cookie;
    const text = await response.body.text();
    const isJson = response.headers['content-type']?.includes('json');
    return { status: response.statusCode, body: isJson ? JSON.parse(text) : text, headers: response.headers };
  }
}

export async function registerOwner(url: string) {
  const owner = new LightClient(url);
  owner.me = await owner.post('/api/identity/register', registration());
  return owner;
}

export async function signInAgain({ url, me }: LightClient) {
  const client = new LightClient(url);
  client.me = await client.post('/api/identity/login', { email: me.email, password: PASSWORD });
  return client;
}
