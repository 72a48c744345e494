import { Client } from '../support/client';
import { runCreateAdmin } from '../support/super-admin';
import { scratchFolder } from './support/command';
import { addressOf, npmStart } from './support/product';

jest.setTimeout(600_000);

it('makes a super admin whether or not the product runs, who must first change the password', async () => {
  const data = scratchFolder();
  const beforeStart = await runCreateAdmin(data);
  const url = await addressOf(npmStart(data));
  const whileRunning = await runCreateAdmin(data);

  for (const login of [beforeStart, whileRunning]) {
    const client = new Client(url);
    expect(await client.post('/api/identity/login', login)).toMatchObject({
      role: 'super_admin',
      mustChangePassword: true,
    });
    expect((await client.send('GET', '/api/admin/settings')).body.code).toBe('auth/password-change-required');
  }
  await expect(runCreateAdmin(data, beforeStart.email)).rejects.toThrow('already has a login');
  await expect(runCreateAdmin(data, 'nobody')).rejects.toThrow('not an e-mail address');
});
