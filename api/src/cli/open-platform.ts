import { mkdir } from 'node:fs/promises';
import { MIGRATIONS } from '../../../db';
import { LoginFailureRow } from '../auth/login-limit';
import { ORDER_ENTITIES } from '../order-core/entities';
import { ScheduledJobRow } from '../platform/background/schedule';
import { Clock } from '../platform/clock';
import type { Schema } from '../platform/database/connections';
import { Database } from '../platform/database/database';
import { databaseIsUnreachable } from '../platform/database/failures';
import { createLog } from '../platform/log';
import { OperatorError } from '../platform/operator-error';
import type { Platform } from '../platform/platform.module';
import { Settings } from '../platform/settings';
import { errorProperty } from '../platform/error-property';
import { USER_ENTITIES } from '../users/entities';

export const ENTITIES = [...USER_ENTITIES, LoginFailureRow, ScheduledJobRow, ...ORDER_ENTITIES];

export async function openPlatform(
  settings: Settings,
  clock = new Clock(),
  migrations: Schema['migrations'] = MIGRATIONS,
): Promise<Platform> {
  try {
    await mkdir(settings.dataDir, { recursive: true, mode: 0o700 });
    const database = await Database.open(settings, { entities: ENTITIES, migrations });
    return { settings, clock, database, log: createLog(settings) };
  } catch (error) {
    const names = settings.databaseUrl ? 'DATABASE_URL and DOORFLOW_DATA_DIR' : 'DOORFLOW_DATA_DIR';
    throw new OperatorError(`Cannot open the data (${String(error)}). Check ${names}.`);
  }
}

/** Runs a one-off command on the database that the environment names. */
export async function withPlatform(work: (platform: Platform) => Promise<void>) {
  const platform = await openPlatform(new Settings(process.env));
  try {
    await work(platform);
  } catch (error) {
    if (!errorProperty(error, 'syscall') && !databaseIsUnreachable(error)) throw error;
    throw new OperatorError(`A disk or the database failed the command (${String(error)}).`);
  } finally {
    await platform.database.close();
  }
}
