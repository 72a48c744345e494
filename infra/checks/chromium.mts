import { join } from 'node:path';
import { withLock } from '../bootstrap/lock.mjs';
import { findOnPath, TOOLS } from '../bootstrap/paths.mjs';
import { progress } from '../bootstrap/report.mjs';
import { versionOf } from '../bootstrap/run.mjs';
import { runInstalled } from './programs.mts';

// The headless shell comes first: it opens a page in a fraction of the time, having no browser window to draw.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** Ubuntu's `chromium-browser` may be a stub that only advertises a snap. */
const runs = (program: string): boolean => versionOf(program) !== '';

/** The browser of TA_CHROMIUM, else the one on PATH, else Playwright's own download. */
export async function findChromium(): Promise<string> {
  const chosen = process.env.TA_CHROMIUM;
  if (chosen && !runs(chosen)) throw new Error(`TA_CHROMIUM names ${chosen}, which does not run.`);
  return chosen || (NAMES.flatMap(findOnPath).find(runs) ?? (await playwrightChromium()));
}

async function playwrightChromium(): Promise<string> {
  // Playwright reads this when it is first imported.
  process.env.PLAYWRIGHT_BROWSERS_PATH ??= join(TOOLS, 'playwright');
  const program = (await import('@playwright/test')).chromium.executablePath();
  return withLock(join(TOOLS, 'locks', 'playwright'), 'installing Chromium', async () => {
    if (runs(program)) return program;
    progress("Downloading Playwright's Chromium");
    if ((await runInstalled('playwright', ['install', '--no-shell', 'chromium'], { capture: true })) !== 0) {
      throw new Error(
        "There is no Chromium on PATH and Playwright's download failed; install one or set TA_CHROMIUM.",
      );
    }
    if (runs(program)) return program;
    throw new Error("Playwright's Chromium does not run here; try npx playwright install-deps chromium.");
  });
}
