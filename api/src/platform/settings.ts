import { join, resolve } from 'node:path';
import { z } from 'zod';
import { LIMITS, originText, passwordField } from '@contract';
import { asksForTls, hasOnlyKnownOptions, isMysqlUrl } from './database/mysql-url';
import { OperatorError } from './operator-error';

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

const wholeNumber = (max: number, what: string) => {
  const rule = `must be ${what} from 0 to ${max}`;
  return z.coerce.number(rule).int(rule).min(0, rule).max(max, rule);
};

const proxyAddress = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.literal('loopback')]);

/**
 * There is no way to trust every proxy, since anyone could then claim any address and evade the
 * login limit.
 */
const trustedProxies = z
  .string()
  .transform((text) =>
    /^\d$/.test(text) ? Number(text) : text.split(',').map((address) => address.trim()),
  )
  .refine(
    (proxies) =>
      typeof proxies === 'number' ||
      proxies.every((proxy) => proxyAddress.safeParse(proxy).success && !proxy.endsWith('/0')),
    'must be "loopback", addresses or subnets with commas between, or the number of proxies',
  );

const origin = originText('must read http://host:port or https://host, with no path');

const variables = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(65535, 'a port number').default(3000),
  DATABASE_URL: z
    .string()
    .refine(isMysqlUrl, {
      error: 'must read mysql://user:password@host:port/name, the password percent-encoded',
      abort: true,
    })
    .refine(hasOnlyKnownOptions, 'takes no option after "?" but ssl=true or ssl=false')
    .optional(),
  DOORFLOW_DATABASE_CA: z.string().optional(),
  DOORFLOW_DATA_DIR: z.string().default('data'),
  DOORFLOW_ADMIN_PASSWORD: z
    .string()
    .refine(
      (password) => passwordField.safeParse(password).success,
      `must have ${LIMITS.passwordMin} to ${LIMITS.passwordMax} characters`,
    )
    .optional(),
  DOORFLOW_AUTO_MIGRATE: z.stringbool('must be true or false').default(true),
  DOORFLOW_BACKUP_DIR: z.string().optional(),
  DOORFLOW_BACKUP_DAYS: wholeNumber(3650, 'a number of days').default(30),
  DOORFLOW_BACKUP_HOUR: wholeNumber(23, 'an hour').default(2),
  DOORFLOW_TRUST_PROXY: trustedProxies.default(0),
  DOORFLOW_TIMEZONE: z
    .string()
    .refine(isTimeZone, 'must be a time zone such as Asia/Shanghai')
    .default('Asia/Shanghai'),
  DOORFLOW_COMPANY_NAME: z.string().default(''),
  DOORFLOW_PUBLIC_URL: origin.optional(),
  DOORFLOW_ROBOT_ORIGIN: origin.optional(),
  DOORFLOW_LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .default('info'),
});

export const SETTING_NAMES = Object.keys(variables.shape);

/** The settings are a class, so that they can be injected. docs/operations.md describes each one. */
export class Settings {
  readonly host: string;
  readonly port: number;
  readonly databaseUrl: string | undefined;
  readonly databaseUsesTls: boolean;
  /** The certificate of a private authority that vouches for MySQL. */
  readonly databaseCaFile: string | undefined;
  readonly dataDir: string;
  readonly adminPassword: string | undefined;
  readonly autoMigrate: boolean;
  readonly backupDir: string;
  /** Where version 0.1 kept the backups, unless DOORFLOW_BACKUP_DIR is set. */
  readonly formerBackupDir: string | undefined;
  /** How many days of daily backups are kept. With 0, no daily backup is made. */
  readonly backupDays: number;
  readonly backupHour: number;
  readonly trustedProxies: number | string[];
  readonly timezone: string;
  readonly companyName: string;
  readonly publicUrl: string | undefined;
  readonly robotOrigin: string | undefined;
  readonly logLevel: string;
  /**
   * The environment for a command that the server starts, which must read no settings file of its
   * own.
   */
  readonly environment: NodeJS.ProcessEnv;

  constructor(environment: NodeJS.ProcessEnv) {
    this.environment = { ...environment, DOORFLOW_SETTINGS: 'inherited' };
    // Compose passes an unset variable as an empty one, and `set A=b && ...` leaves a space.
    const given = SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]);
    const { data, error } = variables.safeParse(Object.fromEntries(given));
    if (error) {
      throw new OperatorError(
        error.issues.map(({ path, message }) => `${path.join('')} ${message}.`).join('\n'),
      );
    }
    this.host = data.HOST;
    this.port = data.PORT;
    this.databaseUrl = data.DATABASE_URL;
    this.databaseUsesTls = this.databaseUrl !== undefined && asksForTls(this.databaseUrl);
    this.databaseCaFile = data.DOORFLOW_DATABASE_CA;
    if (this.databaseCaFile && !this.databaseUsesTls) {
      throw new OperatorError('DOORFLOW_DATABASE_CA needs "?ssl=true" at the end of DATABASE_URL.');
    }
    this.dataDir = resolve(data.DOORFLOW_DATA_DIR);
    this.adminPassword = data.DOORFLOW_ADMIN_PASSWORD;
    this.autoMigrate = data.DOORFLOW_AUTO_MIGRATE;
    this.backupDir = resolve(data.DOORFLOW_BACKUP_DIR ?? `${this.dataDir}-backups`);
    this.formerBackupDir = data.DOORFLOW_BACKUP_DIR ? undefined : join(this.dataDir, 'backups');
    this.backupDays = data.DOORFLOW_BACKUP_DAYS;
    this.backupHour = data.DOORFLOW_BACKUP_HOUR;
    this.trustedProxies = data.DOORFLOW_TRUST_PROXY;
    this.timezone = data.DOORFLOW_TIMEZONE;
    this.companyName = data.DOORFLOW_COMPANY_NAME;
    this.publicUrl = data.DOORFLOW_PUBLIC_URL;
    this.robotOrigin = data.DOORFLOW_ROBOT_ORIGIN;
    this.logLevel = data.DOORFLOW_LOG_LEVEL;
  }
}
