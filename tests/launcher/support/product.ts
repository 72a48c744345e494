import { spawnSync } from 'node:child_process';
import { Client } from '../../support/client';
import { Command } from './command';

/** `npm start` on a free port and without the sample company, unless the settings say otherwise. */
export const npmStart = (dataFolder, settings = {}) =>
  new Command(['npm', 'start', '--silent'], {
    env: { TA_DATA_DIR: dataFolder, TA_PORT: '0', TA_DEMO: 'false', ...settings },
  });

export const addressOf = async (command) => (await command.printed(/ready at (\S+)\n/))[1];

function runningProcesses() {
  const { stdout } = spawnSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,state=,command='], { encoding: 'utf8' });
  return [...stdout.matchAll(/^\s*(\d+)\s+(\d+)\s+(\S+)\s+(.*)$/gm)]
    .filter(([, , , state]) => !state.startsWith('Z'))
    .map(([, pid, parent, , command]) => ({ pid: Number(pid), parent: Number(parent), command }));
}

/** The pids of a running `npm start`, by role. */
export function processesOf(command) {
  const all = runningProcesses();
  const childOf = (parent, pattern) =>
    all.find((each) => each.parent === parent && pattern.test(each.command)).pid;
  const launcher = childOf(command.pid, /cli\.mjs/);
  return {
    npm: command.pid,
    launcher,
    server: childOf(launcher, /main\.js/),
    mongod: childOf(launcher, /--replSet/),
    guard: childOf(launcher, /guard/),
  };
}

export function survivorsOf(processes) {
  const running = new Set(runningProcesses().map(({ pid }) => pid));
  return Object.keys(processes).filter((role) => running.has(processes[role]));
}

/** The same signed-in user at the address of a new run. */
export function sameUserAt(url, client) {
  return Object.assign(new Client(url), { cookie: client.cookie });
}

export const partyNames = async (client) =>
  (await client.get('/api/customers/parties?sort=name')).items.map(({ name }) => name);
