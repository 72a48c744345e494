import { colleaguesApi, hasPermission, type NamedRef } from '@ta/contracts';
import { field, invalidField, type Context } from '@ta/service-kit';

type Work = 'tasks' | 'support';

export const userField = field.object({ id: field.text(), name: field.text() });

/** Work goes only to those who can open it. */
export async function assigneesFor(ctx: Context, work: Work): Promise<NamedRef[]> {
  const { items } = await ctx.call(colleaguesApi.listColleagues, {});
  return items
    .filter(({ permissions }) => hasPermission({ role: '', permissions }, `${work}:view`))
    .map(({ id, name }) => ({ id, name }));
}

/** Undefined when the field stays as it is, so that a record whose assignee has left can still be edited. */
export async function chooseAssignee(
  ctx: Context,
  work: Work,
  id: string | null | undefined,
  current?: NamedRef | null,
): Promise<NamedRef | null | undefined> {
  if (id === undefined || id === current?.id) return undefined;
  if (id === null) return null;
  const found = (await assigneesFor(ctx, work)).find((user) => user.id === id);
  if (!found)
    throw invalidField('assigneeId', 'Seçilen kişi şirkette etkin değil ya da bu bölümü görme yetkisi yok');
  return found;
}

export function assigneeFilter(
  ctx: Context,
  assignee: string | undefined,
): { assignee?: null; 'assignee.id'?: string } {
  if (!assignee) return {};
  return assignee === 'none'
    ? { assignee: null }
    : { 'assignee.id': assignee === 'me' ? ctx.user.id : assignee };
}
