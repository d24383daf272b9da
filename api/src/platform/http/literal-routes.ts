import type { Express } from 'express';
import type { Route } from './route-list';

/** Express ignores case and a final slash, and answers HEAD with the GET route. */
const keyOf = ({ method, path }: Pick<Route, 'method' | 'path'>) =>
  `${method === 'HEAD' ? 'GET' : method} ${path.toLowerCase().replace(/\/$/, '')}`;

/**
 * Express answers with the first route that matches, so `orders/:id` would take `orders/pending` if
 * its controller came first. This makes a route with an `:id` give way to one that is spelled out.
 */
export function preferLiteralRoutes(express: Express, routes: Route[]): void {
  const literal = new Set(routes.filter(({ path }) => !path.includes(':')).map(keyOf));
  express.param('id', (request, _response, next) =>
    next(literal.has(keyOf(request)) ? 'route' : undefined),
  );
}
