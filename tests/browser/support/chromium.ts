/** The test command finds the system's Chromium; without one Playwright uses its own download. */
export const chromiumOptions = { executablePath: process.env.TA_CHROMIUM || undefined };
