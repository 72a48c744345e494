import { existsSync, readFileSync } from 'node:fs';
import { allTargets, serverTargets, type Target } from '../build/targets.mts';
import { ensureKafka } from '../kafka/provision.mts';
import { findMongod } from '../mongod/find.mts';
import { findChromium } from './chromium.mts';
import { runInstalled, runJest } from './programs.mts';

export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
  /** Those of the skipped that need GİB's files, which no script can fetch. */
  excused?: number;
}

/** How `describeWithGibFiles` heads the tests that it skips. */
const EXCUSE = "[GİB's files are absent]";

interface Run {
  /** Passed on to Jest or Playwright. */
  args: string[];
  env: NodeJS.ProcessEnv;
  reportFile: string;
}

export interface Suite {
  name: string;
  /** Runs only when it is named, or with `npm run test:all`. */
  isSlow?: boolean;
  /** Each finds or fetches a tool, may add to the suite's variables, and fails with the reason. */
  tools: ((env: NodeJS.ProcessEnv) => Promise<unknown>)[];
  builds: () => Target[];
  run(run: Run): Promise<Counts>;
}

interface JestReport {
  numPassedTests: number;
  numFailedTests: number;
  numRuntimeErrorTestSuites: number;
  numPendingTests: number;
  numTodoTests: number;
  testResults: { assertionResults: { fullName: string }[] }[];
}

interface PlaywrightReport {
  stats: { expected: number; unexpected: number; flaky: number; skipped: number };
}

const reportIn = (file: string): unknown =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null;

/** A runner that failed without blaming a test, as when it could not start, still counts as one failure. */
function withExitCode(code: number, counts: Counts | null): Counts {
  const known = counts ?? { passed: 0, failed: 0, skipped: 0 };
  return { ...known, failed: known.failed || Number(code !== 0) };
}

const jestProject =
  (project: string, ...flags: string[]): Suite['run'] =>
  async ({ args, env, reportFile }) => {
    const output = ['--json', `--outputFile=${reportFile}`];
    const code = await runJest([`--selectProjects=${project}`, ...output, ...flags, ...args], { env });
    const report = reportIn(reportFile) as JestReport | null;
    return withExitCode(
      code,
      report && {
        passed: report.numPassedTests,
        failed: report.numFailedTests + report.numRuntimeErrorTestSuites,
        skipped: report.numPendingTests + report.numTodoTests,
        excused: report.testResults
          .flatMap((file) => file.assertionResults)
          .filter(({ fullName }) => fullName.includes(EXCUSE)).length,
      },
    );
  };

async function runPlaywright({ args, env, reportFile }: Run): Promise<Counts> {
  const code = await runInstalled('playwright', ['test', '--reporter=list,json', ...args], {
    env: { ...env, PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile },
    // Playwright stops its browsers and the product only on this signal.
    stopWith: 'SIGINT',
  });
  const stats = (reportIn(reportFile) as PlaywrightReport | null)?.stats ?? null;
  return withExitCode(
    code,
    stats && { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped },
  );
}

const nothing = (): Target[] => [];
const kafka = (): Promise<unknown> => ensureKafka();
const chromium = async (env: NodeJS.ProcessEnv): Promise<string> => (env.TA_CHROMIUM = await findChromium());

export const SUITES: Suite[] = [
  { name: 'unit', tools: [], builds: nothing, run: jestProject('unit') },
  {
    name: 'kafka',
    tools: [kafka, findMongod],
    builds: serverTargets,
    run: jestProject('kafka', '--runInBand'),
  },
  { name: 'launcher', isSlow: true, tools: [findMongod], builds: allTargets, run: jestProject('launcher') },
  { name: 'api', tools: [findMongod], builds: nothing, run: jestProject('api') },
  { name: 'browser', tools: [chromium, findMongod], builds: allTargets, run: runPlaywright },
];
