import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { LoginFailureRow } from '@api/account/entities';
import { InstallationRow } from '@api/backup/installation';
import { CompanyRow } from '@api/company/entities';
import { ORDER_ENTITIES } from '@api/order-core/entities';
import { ScheduledJobRow } from '@api/platform/background/job-runner';
import { Clock } from '@api/platform/clock';
import { ClockMarkRow } from '@api/platform/clock-marks';
import { sqlitePath } from '@api/platform/database/connections';
import type { Schema } from '@api/platform/database/connections';
import { Database } from '@api/platform/database/database';
import { tableNames } from '@api/platform/database/tables';
import { createLog } from '@api/platform/log';
import { OperatorError } from '@api/platform/operator-error';
import type { Platform } from '@api/platform/platform.module';
import { keepPrivate } from '@api/platform/private-folders';
import { Settings } from '@api/platform/settings';
import { USER_ENTITIES } from '@api/users/entities';
import { MIGRATIONS } from '../../../db';
import { explainDataFault, explainFailure } from './explain-failure';
import { databaseName, nameData } from './name-data';

/** Every command loads these. Keep an entity out of its service's file, which would load all of Nest. */
export const ENTITIES = [
  ...USER_ENTITIES,
  LoginFailureRow,
  ScheduledJobRow,
  InstallationRow,
  ClockMarkRow,
  CompanyRow,
  ...ORDER_ENTITIES,
];

async function connect(
  settings: Settings,
  clock = new Clock(),
  migrations: Schema['migrations'] = MIGRATIONS,
): Promise<Platform> {
  const database = await Database.open(settings, { entities: ENTITIES, migrations }).catch(
    cannotOpen(settings),
  );
  return { settings, clock, database, log: createLog(settings) };
}

const cannotOpen =
  (settings: Settings) =>
  (error: unknown): never => {
    const names = settings.databaseUrl ? 'DATABASE_URL and DOORFLOW_DATA_DIR' : 'DOORFLOW_DATA_DIR';
    throw (
      explainDataFault(error, settings) ??
      new OperatorError(`Cannot open the data (${String(error)}). Check ${names}.`)
    );
  };

const DATA_ENTRY =
  /^(doorflow\.sqlite.*|files|incoming|.*\.lock|faulty-uploads\.json|backups-made\.json)$/;

/** Makes the data folder, and a SQLite database, if they are not there. */
export const openPlatform: typeof connect = async (settings, ...rest) => {
  await mkdir(settings.dataDir, { recursive: true, mode: 0o700 })
    .then(() => keepPrivate(settings.dataDir, DATA_ENTRY))
    .catch(cannotOpen(settings));
  return connect(settings, ...rest);
};

async function openExisting(settings: Settings): Promise<Platform> {
  if (settings.databaseUrl || existsSync(sqlitePath(settings))) {
    const platform = await connect(settings);
    if ((await tableNames(platform.database.read)).length > 0) return platform;
    await platform.database.close();
  }
  throw new OperatorError(
    `There is no Doorflow data in ${databaseName(settings)}, or this user may not read it. Run the ` +
      "command in the folder of the server's doorflow.env, or name that file with --settings.",
  );
}

/** Names the data, and explains a failure of its disk or database. */
export async function withSettings(work: (settings: Settings) => Promise<void>): Promise<void> {
  const settings = new Settings(process.env);
  nameData(settings);
  await work(settings).catch((error: unknown) => {
    throw explainFailure(error, settings) ?? error;
  });
}

const commandOn = (open: typeof openExisting) => (work: (platform: Platform) => Promise<void>) =>
  withSettings(async (settings) => {
    // This restores V8's default, since only the server lives long enough to need the small heap of
    // main.ts.
    setFlagsFromString('--semi-space-growth-factor=2');
    const platform = await open(settings);
    await work(platform).finally(() => platform.database.close());
  });

/** Runs a one-off command that may start on a new database. */
export const withPlatform = commandOn(openPlatform);

/** Runs a one-off command that would only mislead on a new database, and so makes none. */
export const withExistingData = commandOn(openExisting);
