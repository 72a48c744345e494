import './styles.css';

// Module Federation needs this asynchronous boundary to set up the shared libraries first.
void import('./boot');

// Plain-HTTP office networks have no service workers; all that is lost is the offline page.
if ('serviceWorker' in navigator) navigator.serviceWorker.register('/sw.js').catch(() => undefined);
