const root = document.getElementById('root');

// A browser with `toSorted`, the last of the polyfilled features to arrive, has them all.
const polyfilled = 'toSorted' in Array.prototype ? Promise.resolve() : import('./polyfills');

// browser-check.js has taken the root away if the browser is too old.
if (root) void polyfilled.then(() => import('./app/start')).then(({ start }) => start(root));
