import type { Feasts, WorkCalendar, WorkCalendarChanges } from '@ta/contracts';
import { yearOf } from '@ta/domain';
import { checkVersion, defineModel, field, type Context, type Reader, type RecordOf } from '@ta/service-kit';
import { BUILT_IN_FEASTS } from './leave-rules';

export const WorkCalendars = defineModel('workCalendars', {
  restsOnSaturday: field.flag(),
  /** The company's own years only. */
  feasts: field.json<Feasts[]>(),
  version: field.integer(),
});

async function readOwn(reader: Reader): Promise<RecordOf<typeof WorkCalendars>> {
  const _id = reader.companyId;
  return (
    (await reader.db(WorkCalendars).findById(_id)) ?? { _id, restsOnSaturday: false, feasts: [], version: 1 }
  );
}

/** One entry a year, the later list winning. */
const mergeFeasts = (earlier: readonly Feasts[], later: readonly Feasts[]): Feasts[] =>
  [...new Map([...earlier, ...later].map((each) => [yearOf(each.ramadan), each])).values()].sort((a, b) =>
    a.ramadan.localeCompare(b.ramadan),
  );

export async function readWorkCalendar(reader: Reader): Promise<WorkCalendar> {
  const { restsOnSaturday, feasts, version } = await readOwn(reader);
  return { restsOnSaturday, feasts: mergeFeasts(BUILT_IN_FEASTS, feasts), version };
}

export function changeWorkCalendar(ctx: Context, changes: WorkCalendarChanges): Promise<WorkCalendar> {
  return ctx.command(async (tx) => {
    const own = await readOwn(tx);
    checkVersion(own, changes.version);
    await tx.db(WorkCalendars).save({
      _id: own._id,
      restsOnSaturday: changes.restsOnSaturday ?? own.restsOnSaturday,
      feasts: mergeFeasts(own.feasts, changes.feasts ? [changes.feasts] : []),
      version: own.version + 1,
    });
    tx.audit({ action: 'work-calendar.changed', recordId: own._id, summary: 'Çalışma takvimi güncellendi' });
    return readWorkCalendar(tx);
  });
}
