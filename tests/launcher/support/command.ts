import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { eventually } from '../../support/eventually';

export const ROOT = resolve(__dirname, '../../..');

const commands: Command[] = [];
const folders: string[] = [];

afterEach(async () => {
  await Promise.all(commands.splice(0).map((command) => command.stop()));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}, 120_000);

/** A folder that goes when the test ends. Its name has a space and a Turkish letter, as a user's may. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'ta ş-')));
  return folders.at(-1);
}

export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
  return folder;
}

/** A checkout with the real launcher and dependencies, and only these files for a product. */
export function smallCheckout(files = {}) {
  const folder = scratchFolder();
  const server = join(ROOT, 'infra/server');
  cpSync(join(ROOT, 'infra'), join(folder, 'infra'), { recursive: true, filter: (path) => path !== server });
  cpSync(join(ROOT, '.swcrc'), join(folder, '.swcrc'));
  // Linked entry by entry: through a link to the whole folder, an `npm ci` here would empty the real one.
  mkdirSync(join(folder, 'node_modules'));
  for (const name of readdirSync(join(ROOT, 'node_modules'))) {
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name));
  }
  writeFiles(folder, { 'package.json': '{}', 'package-lock.json': '{ "packages": {} }' });
  return writeFiles(folder, files);
}

/** A real process in a process group of its own, as a shell would start it. */
export class Command {
  output = '';
  errors = '';
  hasEnded = false;
  readonly pid: number;
  /** Its exit code or signal, once it and all that shared its output have ended. */
  readonly ended: Promise<number | string>;
  /** Its own end, which is when a shell would show the prompt again. */
  readonly exited: Promise<number | string>;

  constructor([program, ...args], { cwd = ROOT, env = {} } = {}) {
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(TA_(?!TOOLS_DIR)|npm_|MAMBA_EXE)/.test(name),
    );
    const child = spawn(program, args, {
      cwd,
      env: { ...Object.fromEntries(inherited), ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
    });
    child.stdout.setEncoding('utf8').on('data', (text) => (this.output += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (this.errors += text));
    const on = (event) => new Promise((done) => child.once(event, (code, signal) => done(code ?? signal)));
    this.pid = child.pid;
    this.exited = on('exit').finally(() => (this.hasEnded = true));
    this.ended = on('close');
    commands.push(this);
  }

  async printed(pattern) {
    await eventually(() => expect(this.hasEnded || pattern.test(this.output)).toBe(true), 500_000);
    expect(this.output + this.errors).toMatch(pattern);
    return pattern.exec(this.output);
  }

  async result() {
    return { code: await this.ended, output: this.output, errors: this.errors };
  }

  stop() {
    if (!this.hasEnded) process.kill(this.pid, 'SIGTERM');
    return this.ended;
  }
}

export const cli = (args, options?) => new Command([process.execPath, 'infra/cli.mjs', ...args], options);

/** Expects a command to fail with one sentence and no stack. */
export async function expectRefusal(command, sentence) {
  const { code, errors } = await command.result();
  expect(errors).toMatch(sentence);
  expect(errors.trim().split('\n')).toHaveLength(1);
  expect(code).toBe(1);
}
