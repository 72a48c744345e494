import { Controller } from '@nestjs/common';
import {
  DEFAULT_PLATFORM_SETTINGS,
  kitApiOf,
  platformSettingsApi as api,
  PlatformSettingsSaved,
  type Input,
  type PlatformSettings,
  type Reply,
} from '@ta/contracts';
import {
  applyChanges,
  defineGlobalModel,
  field,
  Handles,
  nullIfUnreachable,
  PLATFORM,
  type Context,
  type Reader,
} from '@ta/service-kit';

/** One record, under the platform's id. */
export const StoredSettings = defineGlobalModel('settings', { values: field.json<PlatformSettings>() });

async function readSettings(reader: Reader): Promise<PlatformSettings> {
  return { ...DEFAULT_PLATFORM_SETTINGS, ...(await reader.db(StoredSettings).findById(PLATFORM))?.values };
}

function describeChanges(before: PlatformSettings, after: PlatformSettings): string {
  const state = (isOn: boolean): string => (isOn ? 'açıldı' : 'kapatıldı');
  const phrases: Record<keyof PlatformSettings, string> = {
    signUpsOpen: `Yeni kayıtlar ${state(after.signUpsOpen)}`,
    userLimitsOn: `Kullanıcı sınırları ${state(after.userLimitsOn)}`,
    trialsOn: `Deneme süresi ${state(after.trialsOn)}`,
    trialDays: `Deneme süresi ${after.trialDays} gün oldu`,
    supportEmail: `Destek adresi ${after.supportEmail} oldu`,
  };
  return (Object.keys(phrases) as (keyof PlatformSettings)[])
    .filter((name) => before[name] !== after[name])
    .map((name) => phrases[name])
    .join('. ');
}

@Controller()
export class SettingsController {
  @Handles(api.getPublicSettings)
  async getPublic(ctx: Context): Promise<Reply<typeof api.getPublicSettings>> {
    const { signUpsOpen, supportEmail } = await readSettings(ctx);
    return { signUpsOpen, supportEmail };
  }

  @Handles(api.getPlatformSettings)
  get(ctx: Context): Promise<PlatformSettings> {
    return readSettings(ctx);
  }

  @Handles(api.updatePlatformSettings)
  async update(ctx: Context, { body }: Input<typeof api.updatePlatformSettings>): Promise<PlatformSettings> {
    const platform = ctx.forCompany(PLATFORM);
    const settings = await platform.write(async (tx) => {
      const before = await readSettings(tx);
      const values = applyChanges(before, body);
      const summary = describeChanges(before, values);
      if (!summary) return values;
      await tx.db(StoredSettings).save({ _id: PLATFORM, values });
      tx.emit(PlatformSettingsSaved, values);
      tx.audit({ action: 'platform.settings-changed', recordId: PLATFORM, summary });
      return values;
    });
    // Identity enforces these, so they hold by the time the operator is told that they are saved.
    await nullIfUnreachable(platform.call(kitApiOf('identity').settleStreams, { body: {} }));
    return settings;
  }
}
