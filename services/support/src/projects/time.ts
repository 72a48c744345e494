import type { Done, TimeEntry, TimeEntryInput } from '@ta/contracts';
import { formatNumber, quantity } from '@ta/domain';
import { forbidden, invalidField, newId, notFound, type Context, type RecordOf } from '@ta/service-kit';
import { Projects, TimeEntries } from './project.model';

export function presentTimeEntry({ _id, date, hours, note, user }: RecordOf<typeof TimeEntries>): TimeEntry {
  return { id: _id, date, hours: quantity.format(hours), note, user };
}

export function logTime(ctx: Context, projectId: string, input: TimeEntryInput): Promise<TimeEntry> {
  return ctx.command(async (tx) => {
    const { name } = await tx.db(Projects).get(projectId, 'Proje');
    if (input.date > ctx.today()) throw invalidField('date', 'İleri bir tarihe süre yazılamaz');
    const user = { id: ctx.user.id, name: ctx.user.name };
    const entry = { ...input, _id: newId(), projectId, user, hours: quantity.parse(input.hours) };
    await tx.db(TimeEntries).insert(entry);
    tx.audit({
      action: 'project.time-logged',
      recordId: projectId,
      summary: `"${name}" projesine ${formatNumber(input.hours)} saat yazıldı`,
    });
    return presentTimeEntry(entry);
  });
}

export function removeTimeEntry(ctx: Context, projectId: string, id: string): Promise<Done> {
  return ctx.command(async (tx) => {
    const entry = await tx.db(TimeEntries).findOne({ _id: id, projectId });
    if (!entry) throw notFound('Süre kaydı');
    if (entry.user.id !== ctx.user.id && !ctx.can('tasks:manage'))
      throw forbidden('Yalnızca kendi yazdığınız süreyi silebilirsiniz');
    await tx.db(TimeEntries).delete({ _id: id });
    tx.audit({
      action: 'project.time-removed',
      recordId: projectId,
      summary: `"${entry.note}" süre kaydı silindi`,
    });
    return { ok: true };
  });
}
