import 'reflect-metadata';
import { InvalidArgumentError, Option, program } from 'commander';
import { SNAPSHOT_KINDS } from '@api/backup/backup-folder';
import { OperatorError } from '@api/platform/operator-error';
import { VERSION } from '@api/platform/package';
import { createOnlyPrivateFiles } from '@api/platform/private-folders';
import { loadSettingsFile } from '@api/platform/settings-file';
import type { BackupOptions } from './backup';
import { requireWorkingNode } from './node-version';
import type { RestoreCommandOptions } from './restore';
import type { ServeOptions } from './serve';

function wholeNumber(text: string): number {
  if (!/^\d{1,7}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

// Each command is loaded when it runs, so that the server carries none of the others.

program
  .name('doorflow')
  .description('Order-to-warehouse workflow for a fire-door factory')
  .version(VERSION)
  .option('--settings <file>', 'read settings from this file instead of ./doorflow.env')
  .configureHelp({ showGlobalOptions: true })
  .hook('preAction', () => {
    requireWorkingNode();
    createOnlyPrivateFiles();
    loadSettingsFile(process.env, program.opts<{ settings?: string }>().settings);
  });

program
  .command('serve')
  .description('serve the API and the browser application')
  .option('--new-installation', 'start with no data, although the backup folder holds some')
  .action(async (options: ServeOptions) => (await import('./serve.js')).serveCommand(options));

program
  .command('migrate')
  .description('apply pending migrations')
  .option('--status', 'list applied and pending migrations, and change nothing')
  .option('--no-snapshot', 'do not take a snapshot of existing data first')
  .action(async (options: { status?: boolean; snapshot: boolean }) =>
    (await import('./migrate.js')).migrateCommand(options),
  );

program
  .command('demo')
  .description('fill an empty database with a user per role and orders in every state')
  .option('--orders <count>', 'add this many finished orders as history', wholeNumber, 0)
  .option('--days <count>', 'spread that history over this many days, not ten years', wholeNumber)
  .option('--customers <count>', 'share it among this many customers, who have paid', wholeNumber)
  .option('--year', 'add a year of varied orders, for the reports')
  .action(async (options: { orders: number; days?: number; customers?: number; year?: boolean }) =>
    (await import('./demo.js')).demoCommand(options),
  );

program
  .command('backup <dir>')
  .description('add a snapshot of the database and the uploaded files to a folder')
  .option('--keep <days>', 'mark it daily, and keep daily snapshots of this many days', wholeNumber)
  .option('--no-compress', 'write the tables as plain JSON lines')
  .option('--new-drive', 'accept that the folder no longer holds the backups made there before')
  .addOption(new Option('--kind <kind>').choices(SNAPSHOT_KINDS).hideHelp())
  .action(async (folder: string, options: BackupOptions) =>
    (await import('./backup.js')).backupCommand(folder, options),
  );

program
  .command('restore <dir>')
  .description('verify the newest snapshot in a folder, then restore it')
  .option('--snapshot <name>', 'take this snapshot instead of the newest')
  .option('--force', 'replace a database that holds data, after taking a snapshot of it')
  .option('--clock-is-right', 'restore a snapshot that is dated later than now')
  .option('--list', 'list the snapshots, and change nothing')
  .option('--verify', 'verify the snapshot, and change nothing')
  .action(async (folder: string, options: RestoreCommandOptions) =>
    (await import('./restore.js')).restoreCommand(folder, options),
  );

program
  .command('check')
  .description("verify the stock rule, derived statuses and every stored file's checksum")
  .option('--repair-from <dir>', 'mend missing and damaged uploads from a backup folder')
  .action(async (options: { repairFrom?: string }) =>
    (await import('./check.js')).checkCommand(options),
  );

program
  .command('reindex')
  .description('build the search index again; people may keep working')
  .action(async () => (await import('./reindex.js')).reindexCommand());

program
  .command('reset-password <user>')
  .description('give a user a new random password, which they must change')
  .action(async (user: string) => (await import('./accounts.js')).resetPasswordCommand(user));

program
  .command('revoke-admin <user>')
  .description('take the admin role from someone who has left')
  .action(async (user: string) => (await import('./accounts.js')).revokeAdminCommand(user));

export const runCommandLine = () =>
  program.parseAsync().catch((error: unknown) => {
    console.error(error instanceof OperatorError ? error.message : error);
    process.exit(1);
  });
