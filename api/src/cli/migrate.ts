import { migrate, migrationStatus } from '../platform/database/migrations';
import { OperatorError } from '../platform/operator-error';
import type { Platform } from '../platform/platform.module';
import { withPlatform } from './open-platform';

/** For the commands that need the current schema. */
export async function ensureSchema({ database, settings, log }: Platform): Promise<void> {
  if (settings.autoMigrate) {
    for (const migration of await migrate(database)) log.info({ migration }, 'migrated');
  } else if ((await migrationStatus(database)).pending.length > 0) {
    throw new OperatorError('The database is behind this version. Run "doorflow migrate".');
  }
}

export const migrateCommand = ({ status }: { status?: boolean }) =>
  withPlatform(async ({ database }) => {
    if (status) {
      const { applied, pending } = await migrationStatus(database);
      for (const name of applied) console.log(`applied  ${name}`);
      for (const name of pending) console.log(`pending  ${name}`);
      return;
    }
    for (const name of await migrate(database)) console.log(`applied  ${name}`);
    console.log('The database is up to date.');
  });
