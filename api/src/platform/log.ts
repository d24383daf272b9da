import pino from 'pino';
import type { Logger } from 'pino';
import type { Settings } from './settings';
import { StandardOutput } from './standard-output';

/** JSON lines on standard output. The class is the injection token for the pino logger. */
export abstract class Log {
  abstract debug: Logger['debug'];
  abstract info: Logger['info'];
  abstract warn: Logger['warn'];
  abstract error: Logger['error'];
}

const standardOutput = new StandardOutput();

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
    standardOutput,
  );
