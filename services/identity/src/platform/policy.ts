import {
  DEFAULT_PLATFORM_SETTINGS,
  PlatformSettingsSaved,
  Refusal,
  SAMPLE_LOGIN,
  type PlatformSettings,
} from '@ta/contracts';
import { defineGlobalModel, field, on, PLATFORM, type Reader } from '@ta/service-kit';

/** A copy of the operator's settings, so that signing in does not depend on the admin service. */
export const Policy = defineGlobalModel('platformPolicy', { values: field.json<PlatformSettings>() });

export const policySubscription = on(PlatformSettingsSaved, (tx, values) =>
  tx.db(Policy).save({ _id: PLATFORM, values }),
);

export async function readPolicy(reader: Reader): Promise<PlatformSettings> {
  return (await reader.db(Policy).findById(PLATFORM))?.values ?? DEFAULT_PLATFORM_SETTINGS;
}

/** The sample company is the operator's own doing, through `TA_DEMO`. */
export async function checkSignUpsOpen(reader: Reader, email?: string): Promise<void> {
  const { signUpsOpen, supportEmail } = await readPolicy(reader);
  if (signUpsOpen || email === SAMPLE_LOGIN.email) return;
  const detail = `Yeni şirket kayıtları şu anda kapalı. Hesap açtırmak için ${supportEmail} adresine yazabilirsiniz.`;
  throw new Refusal(403, 'auth/operation-not-allowed', detail);
}
