// Runs before the first paint, so that a light theme never flashes dark.
try {
  document.documentElement.classList.toggle('dark', localStorage.getItem('dashboard_theme') !== 'light');
} catch {
  // Without storage the default, dark, stays.
}
