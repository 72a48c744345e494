import { fork } from 'node:child_process';
import { LIMITS, UnreadableFile } from './table';

type Outcome<Output> = { output: Output } | { refusal: string } | { failure: string };
type Limits = Pick<typeof LIMITS, 'seconds' | 'memoryMb'>;

const MAX_AT_ONCE = 2;
const waiting: (() => void)[] = [];
let running = 0;

async function inTurn<T>(work: () => Promise<T>): Promise<T> {
  if (running < MAX_AT_ONCE) running += 1;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await work();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running -= 1;
  }
}

/** Nearly all that is read stays alive, so collecting while the heap is still small would free nothing. */
const heapOf = (memoryMb: number): string[] => [
  `--max-old-space-size=${memoryMb}`,
  `--initial-old-space-size=${Math.floor(memoryMb / 3)}`,
  '--min-semi-space-size=16',
  '--max-semi-space-size=16',
];

function runOnce<Output>(entry: string, input: object, { seconds, memoryMb }: Limits): Promise<Output> {
  // Tests run from the source.
  const loader = entry.endsWith('.ts') ? ['--require', 'tsx/cjs', '--conditions=ta-source'] : [];
  const child = fork(entry, {
    execArgv: [...heapOf(memoryMb), ...loader],
    env: { TMPDIR: process.env.TMPDIR },
    serialization: 'advanced',
    stdio: 'ignore',
  });
  let timer: NodeJS.Timeout | undefined;
  return new Promise<Output>((resolve, reject) => {
    const tooMuch = (cause: string): void => reject(new UnreadableFile(`${cause} Dosyayı bölerek yükleyin.`));
    timer = setTimeout(() => tooMuch(`Dosya ${seconds} saniyede okunamadı.`), seconds * 1000);
    child.on('error', reject);
    child.once('exit', (code, signal) => {
      if (signal) tooMuch('Dosya, okuma için ayrılan belleğe sığmadı.');
      else reject(new Error(`The reading process ended with code ${code ?? 0}`));
    });
    child.once('message', (outcome: Outcome<Output>) => {
      if ('output' in outcome) resolve(outcome.output);
      else reject('refusal' in outcome ? new UnreadableFile(outcome.refusal) : new Error(outcome.failure));
    });
    child.send(input);
  }).finally(() => {
    clearTimeout(timer);
    child.kill('SIGKILL');
  });
}

/**
 * Runs the module `entry`, which calls `serveIsolated`, under limits on time and memory. It is a process
 * and not a thread, because a thread that runs out of memory can take the whole service with it.
 */
export const runIsolated = <Output>(entry: string, input: object, limits: Limits = LIMITS): Promise<Output> =>
  inTurn(() => runOnce<Output>(entry, input, limits));

export function serveIsolated(work: (input: never) => Promise<unknown>): void {
  // The listener stays, which keeps the process alive until its answer has been read.
  process.on('message', (input) => {
    void work(input as never)
      .then(
        (output): Outcome<unknown> => ({ output }),
        (error: unknown): Outcome<unknown> =>
          error instanceof UnreadableFile
            ? { refusal: error.message }
            : { failure: (error as Error).stack ?? '' },
      )
      .then((outcome) => process.send?.(outcome));
  });
}
