import type { Request, RequestHandler, Response } from 'express';
import type { Logger } from 'pino';

/** `ErrorFilter` leaves a fault of the server here, for the request's line. */
export type LoggedResponse = Response<unknown, { fault?: unknown }>;

function levelFor(request: Request, response: Response) {
  if (response.statusCode >= 500) return 'error';
  // Pages poll, so successful reads would drown everything else.
  return request.method === 'GET' && response.statusCode < 400 ? 'debug' : 'info';
}

/**
 * Logs no header, body or query string: that is where passwords, tokens and signatures travel.
 * pino-http would prepare a line for every poll, which is a twentieth of its cost.
 */
export const logRequests =
  (logger: Logger): RequestHandler =>
  (request, response: LoggedResponse, next) => {
    const began = Date.now();
    // A socket forgets its address when it closes, unless the address has been read before.
    void request.socket.remoteAddress;
    response.once('close', () => {
      const level = levelFor(request, response);
      if (!logger.isLevelEnabled(level)) return;
      const { method, originalUrl, ip, user } = request;
      const { fault } = response.locals;
      logger[level](
        {
          req: { method, path: originalUrl.split('?')[0], ip },
          res: { status: response.statusCode, user: user && 'id' in user ? user.id : undefined },
          err: fault,
          responseTime: Date.now() - began,
        },
        fault
          ? 'request errored'
          : response.writableEnded
            ? 'request completed'
            : 'request aborted',
      );
    });
    next();
  };
