// Creates a super admin straight in identity's database. A running product finds the events at its next sweep.
import { randomBytes } from 'node:crypto';
import { EmailInput } from '@ta/contracts';
import { createSuperAdmin, identityService } from '@ta/identity';
import { DataError, InProcessTransport, publicUrlOf, SettingsError, startService } from '@ta/service-kit';

async function main(address: string | undefined): Promise<number> {
  const email = EmailInput.safeParse(address).data;
  if (!email) {
    console.error('That is not an e-mail address.');
    return 1;
  }
  // It has no peers here, so it follows nobody and leaves the jobs to the product.
  const identity = await startService(
    { ...identityService, subscriptions: [], copies: [], jobs: [] },
    {
      environment: { ...process.env, TA_SERVICE_SECRET: randomBytes(32).toString('hex') },
      transport: new InProcessTransport(),
      directory: {},
    },
  );
  try {
    const password = await createSuperAdmin(identity.runtime.platformContext(), email);
    if (!password) {
      console.error(`${email} already has a login; a super admin needs an address of their own.`);
      return 1;
    }
    console.log(`\n  Super admin: ${email}\n  One-time password: ${password}`);
    console.log(
      `  Sign in at ${publicUrlOf(identity.runtime.settings)}/login, where you must choose a new one.\n`,
    );
    return 0;
  } finally {
    await identity.stop();
  }
}

main(process.argv[2]).then(
  (code) => process.exit(code),
  (error: unknown) => {
    console.error(error instanceof SettingsError || error instanceof DataError ? error.message : error);
    process.exit(1);
  },
);
