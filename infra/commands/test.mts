import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LaunchError, progress, secondsSince } from '../bootstrap/report.mjs';
import { stopSignal } from '../bootstrap/stopping.mjs';
import { buildStale } from '../build/build.mts';
import { SUITES, type Counts, type Suite } from '../checks/suites.mts';

/** The product's own settings are withheld, so that a test never meets a real database or broker. */
const WITHHELD = /^TA_(?!TEST_|TOOLS_DIR$|LOG_LEVEL$|CHROMIUM$|MAVEN_URL$|MONGODB_DOWNLOAD_URL$)/;

interface Outcome extends Counts {
  summary: string;
}

const describe = ({ passed, failed, skipped }: Counts): string =>
  `${passed} passed, ${failed} failed, ${skipped} skipped`;

async function runSuite(suite: Suite, args: string[], allowsSkips: boolean): Promise<Outcome> {
  progress(`Suite: ${suite.name}`);
  const startedAt = performance.now();
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
  let hasTools = false;
  try {
    for (const provide of suite.tools) await provide(env);
    hasTools = true;
    await buildStale(suite.builds());
  } catch (error) {
    stopSignal.throwIfAborted();
    const isSkip = allowsSkips && !hasTools;
    const summary = `${isSkip ? 'skipped' : 'failed'}: ${(error as Error).message}`;
    return { passed: 0, failed: Number(!isSkip), skipped: Number(isSkip), summary };
  }

  const reports = mkdtempSync(join(tmpdir(), 'ta-report-'));
  try {
    const counts = await suite.run({ args, env, reportFile: join(reports, 'report.json') });
    return { ...counts, summary: `${describe(counts).replaceAll(',', ' ·')} (${secondsSince(startedAt)})` };
  } finally {
    rmSync(reports, { recursive: true });
  }
}

/** `npm test -- [suite…] [arguments for the runner…]` */
export default async function test(args: string[]): Promise<number> {
  const chosen = SUITES.filter(({ name }) => args.slice(0, countSuiteNames(args)).includes(name));
  if (args.length > 0 && chosen.length === 0) {
    throw new LaunchError(`Name a suite first: ${SUITES.map(({ name }) => name).join(', ')}.`);
  }
  const allowsSkips = process.env.TA_REQUIRE_ALL_SUITES !== 'true';
  const total = { passed: 0, failed: 0, skipped: 0, excused: 0 };
  const lines: string[] = [];
  const usual = SUITES.filter(({ isSlow }) => !isSlow || process.env.TA_TEST_ALL === 'true');
  for (const suite of chosen.length > 0 ? chosen : usual) {
    const outcome = await runSuite(suite, args.slice(countSuiteNames(args)), allowsSkips);
    for (const key of ['passed', 'failed', 'skipped', 'excused'] as const) total[key] += outcome[key] ?? 0;
    lines.push(`${suite.name.padEnd(9)} ${outcome.summary}`);
  }

  if (total.excused > 0)
    lines.push(`${total.excused} skipped for want of GİB's files; see docs/e-documents.md.`);
  const hasForbiddenSkips = !allowsSkips && total.skipped > total.excused;
  if (hasForbiddenSkips) lines.push('TA_REQUIRE_ALL_SUITES allows no other skipped test.');
  console.log(['', ...lines, '', describe(total)].join('\n'));
  return Number(total.failed > 0 || hasForbiddenSkips);
}

function countSuiteNames(args: string[]): number {
  const firstOther = args.findIndex((arg) => !SUITES.some(({ name }) => name === arg));
  return firstOther === -1 ? args.length : firstOther;
}
