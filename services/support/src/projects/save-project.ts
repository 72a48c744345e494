import type { Milestone, Project, ProjectChanges, ProjectInput } from '@ta/contracts';
import { money, searchWords } from '@ta/domain';
import {
  applyChanges,
  checkVersion,
  invalidField,
  newId,
  type Context,
  type Transaction,
} from '@ta/service-kit';
import { getParty } from '../work/parties';
import { projectPresenter } from './present-project';
import { Projects, type ProjectRecord } from './project.model';

async function store(
  ctx: Context,
  tx: Transaction,
  current: ProjectRecord,
  { budget, ...plain }: Partial<ProjectInput>,
): Promise<Project> {
  const changed = applyChanges(current, {
    ...plain,
    budget: typeof budget === 'string' ? money.parse(budget) : budget,
  });
  if (changed.endDate && changed.endDate < changed.startDate)
    throw invalidField('endDate', 'Bitiş tarihi başlangıçtan önce olamaz');
  const record = { ...changed, words: searchWords(changed.name), version: current.version + 1 };
  await tx.db(Projects).save(record);
  return (await projectPresenter(tx, [record], ctx.can('accounting:view')))(record);
}

export async function createProject(ctx: Context, input: ProjectInput): Promise<Project> {
  if (input.partyId) await getParty(ctx, input.partyId);
  const blank: ProjectRecord = {
    _id: newId(),
    name: input.name,
    description: null,
    status: 'active',
    partyId: null,
    startDate: ctx.today(),
    endDate: null,
    budget: null,
    milestones: [],
    words: [],
    version: 0,
  };
  return ctx.command(async (tx) => {
    const project = await store(ctx, tx, blank, input);
    tx.audit({
      action: 'project.created',
      recordId: project.id,
      summary: `"${project.name}" projesi açıldı`,
    });
    return project;
  });
}

export async function updateProject(
  ctx: Context,
  id: string,
  { version, ...changes }: ProjectChanges,
): Promise<Project> {
  if (changes.partyId) await getParty(ctx, changes.partyId);
  return ctx.command(async (tx) => {
    const current = await tx.db(Projects).get(id, 'Proje');
    checkVersion(current, version);
    const project = await store(ctx, tx, current, changes);
    tx.audit({ action: 'project.updated', recordId: id, summary: `"${project.name}" projesi güncellendi` });
    return project;
  });
}

export function changeMilestones<T>(
  ctx: Context,
  id: string,
  reply: T,
  change: (items: Milestone[]) => Milestone[],
): Promise<T> {
  return ctx.command(async (tx) => {
    const project = await tx.db(Projects).get(id, 'Proje');
    const milestones = change(project.milestones).toSorted((a, b) => a.date.localeCompare(b.date));
    await tx.db(Projects).update({ _id: id }, { $set: { milestones } });
    tx.audit({
      action: 'project.milestones',
      recordId: id,
      summary: `"${project.name}" projesinin aşamaları güncellendi`,
    });
    return reply;
  });
}
