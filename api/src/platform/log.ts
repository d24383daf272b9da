import pino from 'pino';
import type { Logger } from 'pino';
import type { Settings } from './settings';

/** JSON lines on standard output. The class is the injection token for the pino logger. */
export abstract class Log {
  abstract debug: Logger['debug'];
  abstract info: Logger['info'];
  abstract warn: Logger['warn'];
  abstract error: Logger['error'];
}

/** A log on a full disk must not stop the server. Lines wait, up to a point, until there is room. */
const standardOutput = () =>
  pino.destination({ dest: 1, sync: true, maxLength: 1024 * 1024 }).on('error', () => undefined);

export const createLog = (settings: Settings): Logger =>
  pino(
    {
      level: settings.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: {
        // A failed query's other properties hold its parameters, password hashes among them.
        err: ({ name, message, stack, code }: NodeJS.ErrnoException) => ({
          name,
          message,
          code,
          stack,
        }),
      },
    },
    standardOutput(),
  );
