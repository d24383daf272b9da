/** How long the server remembers an idempotency key. */
export const KEY_KEPT_MS = 24 * 3_600_000;

const KEYED_ROUTES = [
  /^\/api\/(orders|customers)\//,
  /^\/api\/company\/?$/,
  /^\/api\/resources\/(customers|users|roles|product-types|stages|robots)(\/[^/]+)?\/?$/,
  /^\/api\/users\/(me|[^/]+\/hand-over|admin\/users(\/[^/]+)?)\/?$/,
];

/** Whether the server remembers the idempotency key of a write to this path. */
export const keepsKey = (path: string): boolean => KEYED_ROUTES.some((route) => route.test(path));
