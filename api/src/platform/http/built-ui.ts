import { join } from 'node:path';
import { Router } from 'express';
import type { RequestHandler } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { PACKAGE_ROOT } from '../package';

const UI_FOLDER = join(PACKAGE_ROOT, 'dist', 'admin-ui');
const API_PATH = /^\/api(\/|$)/i;

/** Serves the browser application. Any path outside /api and /assets is one of its pages. */
export function builtUi(): RequestHandler {
  const files = expressStaticGzip(UI_FOLDER, {
    index: false,
    serveStatic: {
      cacheControl: false,
      // An asset's name holds its checksum, so it never changes.
      setHeaders: (response, path) =>
        response.setHeader(
          'Cache-Control',
          path.startsWith(join(UI_FOLDER, 'assets'))
            ? 'public, max-age=31536000, immutable'
            : 'no-cache',
        ),
    },
  });
  const ui = Router()
    .use(files)
    .use('/assets', (_request, _response, next) => next('router'))
    .get('/{*path}', (_request, response) =>
      response.sendFile('index.html', {
        root: UI_FOLDER,
        headers: { 'Cache-Control': 'no-cache' },
      }),
    );
  // Leaving a router takes a turn of the event loop, so the API's requests never enter this one.
  return (request, response, next) => {
    if (!API_PATH.test(request.path)) return void ui(request, response, next);
    response.setHeader('Cache-Control', 'no-store');
    next();
  };
}
