import {
  NO_PAYROLL_PARAMETERS,
  PAYROLL_PARAMETERS_PAGE,
  type Incentive,
  type PayrollParameters,
  type PayrollSettings,
} from '@ta/contracts';
import {
  checkVersion,
  conflict,
  defineModel,
  field,
  type Context,
  type Reader,
  type RecordOf,
} from '@ta/service-kit';
import { BUILT_IN_PARAMETERS } from './built-in-parameters';
import { lawOf, type Law } from './law';

export const Settings = defineModel('payrollSettings', {
  incentive: field.text<Incentive>(),
  /** The company's own sets, each of which hides a built-in one of the same month. */
  parameters: field.json<PayrollParameters[]>(),
  version: field.integer(),
});

export type SettingsRecord = RecordOf<typeof Settings>;

export async function readSettings(reader: Reader): Promise<SettingsRecord> {
  const _id = reader.companyId;
  return (await reader.db(Settings).findById(_id)) ?? { _id, incentive: 'none', parameters: [], version: 1 };
}

export function presentSettings({ incentive, parameters: own, version }: SettingsRecord): PayrollSettings {
  const builtIn = BUILT_IN_PARAMETERS.filter((set) => !own.some(({ from }) => from === set.from));
  const parameters = [...own, ...builtIn].map((set) => ({ ...set, isEdited: own.includes(set) }));
  return { incentive, parameters: parameters.sort((a, b) => b.from.localeCompare(a.from)), version };
}

export function requireLaw(settings: SettingsRecord, month: string): Law {
  const law = lawOf(month, presentSettings(settings).parameters);
  if (law) return law;
  throw conflict(
    NO_PAYROLL_PARAMETERS,
    `${month.slice(0, 4)} yılının bordro parametreleri girilmemiş. Ocak ayından geçerli asgari ücreti, SGK tavanını ve vergi dilimlerini Bordro › Parametreler sayfasında (${PAYROLL_PARAMETERS_PAGE}) girin.`,
  );
}

export function changeSettings(
  ctx: Context,
  basedOn: number | undefined,
  summary: string,
  change: (settings: SettingsRecord) => Partial<SettingsRecord>,
): Promise<PayrollSettings> {
  return ctx.command(async (tx) => {
    const before = await readSettings(tx);
    checkVersion(before, basedOn);
    const after = { ...before, ...change(before), version: before.version + 1 };
    await tx.db(Settings).save(after);
    tx.audit({ action: 'payroll.settings-changed', recordId: after._id, summary });
    return presentSettings(after);
  });
}
