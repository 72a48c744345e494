import * as z from 'zod';
import { SUPER_ADMIN_ONLY } from '../kit/access';
import { defineEvent } from '../kit/events';
import { EmailInput } from '../kit/fields';
import { defineApi } from '../kit/routes';

const TRIAL_LENGTH = 'Deneme süresi 1 ile 90 gün arasında olmalıdır';

export const PlatformSettings = z.object({
  signUpsOpen: z.boolean(),
  userLimitsOn: z.boolean(),
  trialsOn: z.boolean(),
  trialDays: z.int(TRIAL_LENGTH).min(1, TRIAL_LENGTH).max(90, TRIAL_LENGTH),
  supportEmail: EmailInput,
});
export type PlatformSettings = z.infer<typeof PlatformSettings>;

export const DEFAULT_PLATFORM_SETTINGS: PlatformSettings = {
  signUpsOpen: true,
  userLimitsOn: false,
  trialsOn: false,
  trialDays: 7,
  supportEmail: 'destek@example.com',
};

export const platformSettingsApi = defineApi('admin', {
  getPublicSettings: {
    method: 'GET',
    path: '/public-settings',
    summary: 'The support address, and whether sign-ups are open',
    access: 'public',
    reply: PlatformSettings.pick({ signUpsOpen: true, supportEmail: true }),
  },
  getPlatformSettings: {
    method: 'GET',
    path: '/settings',
    summary: "The operator's settings",
    access: SUPER_ADMIN_ONLY,
    reply: PlatformSettings,
  },
  updatePlatformSettings: {
    method: 'PATCH',
    path: '/settings',
    summary: "Changes the given ones of the operator's settings",
    access: SUPER_ADMIN_ONLY,
    body: PlatformSettings.partial().strict(),
    reply: PlatformSettings,
  },
});

export const PlatformSettingsSaved = defineEvent('admin', 'settings.saved', PlatformSettings);
