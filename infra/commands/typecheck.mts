import { runInstalled } from '../checks/programs.mts';

export default async function typecheck(): Promise<number> {
  const server = await runInstalled('tsc', ['-p', 'tsconfig.server.json']);
  const web = await runInstalled('tsc', ['-p', 'tsconfig.web.json']);
  return server || web;
}
