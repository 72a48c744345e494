import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';

/** A long-running process that ends with the launcher, even when the launcher is killed outright. */
export class Child {
  readonly pid: number | undefined;
  /** Says how it ended: "exit code 1" or "SIGKILL". */
  readonly ended: Promise<string>;
  /** Settles at a Node child's first message. */
  readonly ready: Promise<void>;
  readonly #process: ChildProcess;
  #hasEnded = false;

  // Detached, so that Ctrl+C reaches only the launcher, which then stops its children in order.
  private constructor(program: string, args: string[], options: SpawnOptions) {
    const child = spawn(program, args, { ...options, detached: true });
    this.#process = child;
    this.pid = child.pid;
    this.ready = new Promise((resolve) => child.once('message', () => resolve()));
    this.ended = new Promise<string>((resolve) => {
      child.once('exit', (code, signal) => resolve(signal ?? `exit code ${String(code)}`));
      child.on('error', (error) => resolve(error.message));
    }).finally(() => (this.#hasEnded = true));
  }

  /** The script is expected to stop by itself when its channel to the launcher closes. */
  static ofNode(args: string[], options: SpawnOptions): Child {
    return new Child(process.execPath, args, { ...options, stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
  }

  /** A program that knows nothing of the launcher gets a guard: a shell that stops it when its input closes. */
  static ofProgram(program: string, args: string[], options: SpawnOptions): Child {
    const child = new Child(program, args, options);
    if (child.pid === undefined) return child;
    const guard = spawn(
      '/bin/sh',
      ['-c', 'read -r _; kill "$1"; kill -CONT "$1"', 'guard', String(child.pid)],
      {
        stdio: ['pipe', 'ignore', 'ignore'],
        detached: true,
      },
    );
    void child.ended.then(() => guard.kill('SIGKILL'));
    return child;
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** Does nothing once it has ended, so a pid that has been reused is never hit. */
  signal(signal: NodeJS.Signals): void {
    this.#process.kill(signal);
  }

  /** Asks it to stop, and kills it when it has not within the time given. */
  async stop(patienceMs: number): Promise<void> {
    this.#process.kill('SIGTERM');
    const timer = setTimeout(() => this.#process.kill('SIGKILL'), patienceMs);
    await this.ended;
    clearTimeout(timer);
  }
}
