export const chromiumOptions = {
  // The test command finds the system's Chromium; without one Playwright uses its own download.
  executablePath: process.env.TA_CHROMIUM || undefined,
  // Emulating a graphics card costs more than drawing without one.
  args: ['--disable-gpu', '--disable-software-rasterizer'],
};
