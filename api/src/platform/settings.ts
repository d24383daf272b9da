import { resolve } from 'node:path';
import { z } from 'zod';
import { LIMITS, passwordField } from '../../contract';
import { OperatorError } from './operator-error';

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

const isMysqlUrl = (text: string): boolean =>
  URL.canParse(text) && /^mysql:\/\/[^/]+\/[^/?]+/.test(text);

const A_PORT = 'must be a port number from 0 to 65535';

const environment = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number(A_PORT).int(A_PORT).min(0, A_PORT).max(65535, A_PORT).default(3000),
  DATABASE_URL: z
    .string()
    .refine(isMysqlUrl, 'must read mysql://user:password@host:port/name')
    .optional(),
  DOORFLOW_DATA_DIR: z.string().default('data'),
  DOORFLOW_ADMIN_PASSWORD: z
    .string()
    .refine(
      (password) => passwordField.safeParse(password).success,
      `must have ${LIMITS.passwordMin} to ${LIMITS.passwordMax} characters`,
    )
    .optional(),
  DOORFLOW_AUTO_MIGRATE: z.stringbool('must be true or false').default(true),
  DOORFLOW_TIMEZONE: z
    .string()
    .refine(isTimeZone, 'must be a time zone such as Asia/Shanghai')
    .default('Asia/Shanghai'),
  DOORFLOW_LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .default('info'),
});

/** A class, so that it can be injected. docs/operations.md describes each setting. */
export class Settings {
  readonly host: string;
  readonly port: number;
  readonly databaseUrl: string | undefined;
  readonly dataDir: string;
  readonly adminPassword: string | undefined;
  readonly autoMigrate: boolean;
  readonly timezone: string;
  readonly logLevel: string;

  constructor(variables: NodeJS.ProcessEnv) {
    // Compose and .env files pass an unset variable as an empty one.
    const given = Object.entries(variables).filter(([, value]) => value !== '');
    const { data, error } = environment.safeParse(Object.fromEntries(given));
    if (error) {
      throw new OperatorError(
        error.issues.map(({ path, message }) => `${path.join('')} ${message}.`).join('\n'),
      );
    }
    this.host = data.HOST;
    this.port = data.PORT;
    this.databaseUrl = data.DATABASE_URL;
    this.dataDir = resolve(data.DOORFLOW_DATA_DIR);
    this.adminPassword = data.DOORFLOW_ADMIN_PASSWORD;
    this.autoMigrate = data.DOORFLOW_AUTO_MIGRATE;
    this.timezone = data.DOORFLOW_TIMEZONE;
    this.logLevel = data.DOORFLOW_LOG_LEVEL;
  }
}
