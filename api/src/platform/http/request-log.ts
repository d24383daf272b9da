import type { Request, RequestHandler, Response } from 'express';
import type { Logger } from 'pino';
import { pinoHttp } from 'pino-http';

function levelFor(request: Request, response: Response) {
  if (response.statusCode >= 500) return 'error';
  // Pages poll, so successful reads would drown everything else.
  return request.method === 'GET' && response.statusCode < 400 ? 'debug' : 'info';
}

/** Logs no header, body or query string: that is where passwords, tokens and signatures travel. */
export const logRequests = (logger: Logger): RequestHandler =>
  pinoHttp<Request, Response>({
    logger,
    customLogLevel: levelFor,
    wrapSerializers: false,
    serializers: {
      req: ({ method, originalUrl, ip }: Request) => ({
        method,
        path: originalUrl.split('?')[0],
        ip,
      }),
      res: ({ statusCode, req }: Response) => ({
        status: statusCode,
        user: req.user && 'id' in req.user ? req.user.id : undefined,
      }),
      err: ({ name, message, stack }: Error) => ({ name, message, stack }),
    },
  });
