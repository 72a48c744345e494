import { Controller } from '@nestjs/common';
import {
  MAX_MILESTONES,
  MAX_PROJECT_CHOICES,
  projectsApi as api,
  type Done,
  type Input,
  type Milestone,
  type Page,
  type Project,
  type ProjectItem,
  type Reply,
  type TimeEntry,
} from '@ta/contracts';
import { Handles, listPage, newId, searchFilter, type Context } from '@ta/service-kit';
import { withItem, withoutItem, withTick } from '../work/ticked-list';
import { projectPresenter } from './present-project';
import { presentItem, ProjectItems } from './project-items';
import { Projects, TimeEntries } from './project.model';
import { changeMilestones, createProject, updateProject } from './save-project';
import { logTime, presentTimeEntry, removeTimeEntry } from './time';

const DONE: Done = { ok: true };
const BY_DATE = { date: 'date' };

@Controller()
export class ProjectsController {
  @Handles(api.listProjects)
  async list(ctx: Context, { query }: Input<typeof api.listProjects>): Promise<Page<Project>> {
    const filter = { ...searchFilter(query.q), ...(query.status && { status: query.status }) };
    const page = await listPage(
      ctx.db(Projects),
      { query, filter, sorts: { startDate: 'startDate' } },
      (project) => project,
    );
    return {
      ...page,
      items: page.items.map(await projectPresenter(ctx, page.items, ctx.can('accounting:view'))),
    };
  }

  @Handles(api.listProjectChoices)
  async choices(ctx: Context): Promise<Reply<typeof api.listProjectChoices>> {
    const projects = await ctx
      .db(Projects)
      .find({}, { sort: { startDate: -1 }, limit: MAX_PROJECT_CHOICES, omit: ['description', 'milestones'] });
    return { items: projects.map(({ _id, name, status }) => ({ id: _id, name, status })) };
  }

  @Handles(api.getProject)
  async get(ctx: Context, { params }: Input<typeof api.getProject>): Promise<Project> {
    const project = await ctx.db(Projects).get(params.id, 'Proje');
    await ctx.applyAnnounced();
    return (await projectPresenter(ctx, [project], ctx.can('accounting:view')))(project);
  }

  @Handles(api.createProject)
  create(ctx: Context, { body }: Input<typeof api.createProject>): Promise<Project> {
    return createProject(ctx, body);
  }

  @Handles(api.updateProject)
  update(ctx: Context, { params, body }: Input<typeof api.updateProject>): Promise<Project> {
    return updateProject(ctx, params.id, body);
  }

  @Handles(api.addMilestone)
  addMilestone(ctx: Context, { params, body }: Input<typeof api.addMilestone>): Promise<Milestone> {
    const milestone: Milestone = { ...body, id: newId(), done: false };
    return changeMilestones(ctx, params.id, milestone, (items) => withItem(items, milestone, MAX_MILESTONES));
  }

  @Handles(api.tickMilestone)
  tickMilestone(ctx: Context, { params, body }: Input<typeof api.tickMilestone>): Promise<Done> {
    return changeMilestones(ctx, params.id, DONE, (items) => withTick(items, params.itemId, body.done));
  }

  @Handles(api.removeMilestone)
  removeMilestone(ctx: Context, { params }: Input<typeof api.removeMilestone>): Promise<Done> {
    return changeMilestones(ctx, params.id, DONE, (items) => withoutItem(items, params.itemId));
  }

  @Handles(api.listTimeEntries)
  async time(ctx: Context, { params, query }: Input<typeof api.listTimeEntries>): Promise<Page<TimeEntry>> {
    await ctx.db(Projects).get(params.id, 'Proje');
    return listPage(
      ctx.db(TimeEntries),
      { query, filter: { projectId: params.id }, sorts: BY_DATE },
      presentTimeEntry,
    );
  }

  @Handles(api.logTime)
  logTime(ctx: Context, { params, body }: Input<typeof api.logTime>): Promise<TimeEntry> {
    return logTime(ctx, params.id, body);
  }

  @Handles(api.removeTimeEntry)
  removeTime(ctx: Context, { params }: Input<typeof api.removeTimeEntry>): Promise<Done> {
    return removeTimeEntry(ctx, params.id, params.itemId);
  }

  @Handles(api.listProjectItems)
  async items(
    ctx: Context,
    { params, query }: Input<typeof api.listProjectItems>,
  ): Promise<Page<ProjectItem>> {
    await ctx.db(Projects).get(params.id, 'Proje');
    await ctx.freshen('sales', 'accounting');
    return listPage(
      ctx.db(ProjectItems),
      { query, filter: { projectId: params.id }, sorts: BY_DATE },
      presentItem,
    );
  }

  @Handles(api.findProject)
  async find(ctx: Context, { params }: Input<typeof api.findProject>): Promise<{ exists: boolean }> {
    return { exists: (await ctx.db(Projects).count({ _id: params.id })) > 0 };
  }
}
