import { MigrationExecutor } from 'typeorm';
import type { Database } from './database';

export interface MigrationStatus {
  applied: string[];
  pending: string[];
}

const namesOf = (migrations: { name: string }[]) => migrations.map(({ name }) => name);

export async function migrationStatus(database: Database): Promise<MigrationStatus> {
  const executor = new MigrationExecutor(database.source);
  return {
    applied: namesOf(await executor.getExecutedMigrations()).reverse(),
    pending: namesOf(await executor.getPendingMigrations()),
  };
}

/** Gives the names of the migrations that it applied. */
export const migrate = async (database: Database): Promise<string[]> =>
  namesOf(await database.source.runMigrations({ transaction: 'each' }));
