import { readdirSync, readFileSync } from 'node:fs';

const TICKS_PER_SECOND = 100;
const PAGE_BYTES = 4096;

function describe(pid: string) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
    return {
      pid: Number(pid),
      parent: Number(fields[1]),
      command: readFileSync(`/proc/${pid}/cmdline`, 'utf8'),
      cpuSeconds: (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND,
      mb: (Number(fields[21]) * PAGE_BYTES) / 1e6,
    };
  } catch {
    return [];
  }
}

/** CPU time so far and resident memory, of the server, its file readers and mongod under a launcher. Linux only. */
export function usageOf({ pid }: { pid: number }) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(describe);
  const family = all.filter((each) => each.pid === pid);
  for (const member of family) family.push(...all.filter(({ parent }) => parent === member.pid));
  const total = (pattern: RegExp) => {
    const matching = family.filter(({ command }) => pattern.test(command));
    return {
      cpuSeconds: matching.reduce((sum, each) => sum + each.cpuSeconds, 0),
      mb: matching.reduce((sum, each) => sum + each.mb, 0),
    };
  };
  return { server: total(/main\.js/), readers: total(/-process\.js/), mongod: total(/--replSet/) };
}
