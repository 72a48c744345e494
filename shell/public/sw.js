// Shows the offline page when a navigation fails. It stores nothing else: no API reply, script or remote.
// Change the cache's name along with the offline page, so that installed copies fetch it again.
const CACHE = 'offline-1';
const PAGE = '/offline.html';
const STYLES = '/offline.css';

self.addEventListener('install', (event) => {
  // Where the browser can, it does not even wake this worker for a page's own requests.
  const bypass = ['cors', 'no-cors'].map((requestMode) => ({
    condition: { requestMode },
    source: 'network',
  }));
  event.addRoutes?.(bypass).catch(() => undefined);
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([PAGE, STYLES])));
  self.skipWaiting();
});

self.addEventListener('activate', (event) => {
  const outdated = caches.keys().then((names) => names.filter((name) => name !== CACHE));
  event.waitUntil(outdated.then((names) => Promise.all(names.map((name) => caches.delete(name)))));
});

/** The styles travel inside the page, under a nonce, because no second request could succeed. */
async function offlinePage() {
  const [page, styles] = await Promise.all(
    [PAGE, STYLES].map(async (path) => (await caches.match(path)).text()),
  );
  const nonce = crypto.randomUUID();
  return new Response(
    page.replace(/<link rel="stylesheet"[^>]*>/, `<style nonce="${nonce}">${styles}</style>`),
    {
      status: 503,
      headers: {
        'content-type': 'text/html; charset=utf-8',
        'content-security-policy': `default-src 'none'; img-src 'self'; style-src 'nonce-${nonce}'`,
      },
    },
  );
}

self.addEventListener('fetch', (event) => {
  const { mode, url } = event.request;
  if (mode !== 'navigate' || /^\/(api|mfe)\//.test(new URL(url).pathname)) return;
  event.respondWith(fetch(event.request).catch(offlinePage));
});
