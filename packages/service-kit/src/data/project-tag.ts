import { projectsApi } from '@ta/contracts';
import type { Context } from '../context';
import { invalidField, nullIfUnreachable } from '../http/refusals';

/** Refuses a tag that names no project. Trade goes on while support is down: a stray tag counts nowhere. */
export async function checkProjectTag(ctx: Context, id: string | null | undefined): Promise<void> {
  if (!id) return;
  const project = await nullIfUnreachable(ctx.call(projectsApi.findProject, { params: { id } }));
  if (project?.exists === false) throw invalidField('projectId', 'Proje bulunamadı');
}
