import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Client } from './client';
import { setStoredUser } from './stored-user';
import { newAddress } from './team';

/** Runs the operator's command on an instance's data folder, and returns the login that it prints. */
export async function runCreateAdmin(dataFolder, email = newAddress()) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('TA_'));
  const { stdout } = await promisify(execFile)(process.execPath, ['infra/cli.mjs', 'create-admin', email], {
    env: { ...Object.fromEntries(inherited), TA_DATA_DIR: dataFolder },
  });
  return { email, password: stdout.match(/One-time password: (\S+)/)[1] };
}

/** A new super admin of a running instance, signed in and spared the forced password change. `login` signs in again. */
export async function signInSuperAdmin(url, dataFolder) {
  const login = await runCreateAdmin(dataFolder);
  await setStoredUser(dataFolder, login.email, { mustChangePassword: false });
  const client = new Client(url);
  client.me = await client.post('/api/identity/login', login);
  return Object.assign(client, { login });
}
