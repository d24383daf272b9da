import { resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { BackupFolder } from '@api/backup/backup-folder';
import { lastOfEachInstallation, readCatalog, withContents } from '@api/backup/catalog';
import { chooseSnapshot, noSnapshotIn, requireSnapshot } from '@api/backup/choose-snapshot';
import type { Choice } from '@api/backup/choose-snapshot';
import { restore } from '@api/backup/restore';
import type { Restored } from '@api/backup/restore';
import { verifySnapshot } from '@api/backup/verify-snapshot';
import { Clock, HOUR, later } from '@api/platform/clock';
import { waitForLock } from '@api/platform/file-lock';
import { OperatorError } from '@api/platform/operator-error';
import type { Platform } from '@api/platform/platform.module';
import { loadMembers } from '@api/users/members';
import { describeSnapshot, warnOfLostUploads } from './backup';
import { completeIndex } from './migrate';
import { withPlatform } from './open-platform';

export interface RestoreCommandOptions {
  snapshot?: string;
  force?: boolean;
  list?: boolean;
  verify?: boolean;
  clockIsRight?: boolean;
}

/** Programs read the names from standard output, so all else goes to standard error. */
async function list(backups: BackupFolder): Promise<void> {
  const listed = await backups.list();
  for (const { name } of listed) console.log(name);
  if (listed.length === 0) throw new OperatorError(noSnapshotIn(backups));

  const catalog = await readCatalog(backups);
  for (const { fault } of catalog.unreadable) console.error(fault);
  const lastOnes = lastOfEachInstallation(catalog);
  for (const last of lastOnes) {
    const own = catalog.snapshots.filter(({ installation }) => installation === last.installation);
    if (lastOnes.length > 1) {
      console.error(`Of one installation, which ends with ${withContents(last)}:`);
      for (const { name } of own) console.error(`  ${name}`);
    } else if (own.some(({ name, kind }) => name > last.name && kind !== 'before-restore')) {
      console.error(`The clock has been wrong: the snapshot made last is ${last.name}.`);
    }
  }
}

async function ask({ reason, candidates }: NonNullable<Choice['doubt']>): Promise<string> {
  const lines = candidates.map((snapshot, index) => `  ${index + 1}  ${withContents(snapshot)}`);
  const question = [reason, ...lines].join('\n');
  const refusal = 'Nothing was changed. Name the one to restore with --snapshot NAME.';
  if (!process.stdin.isTTY) throw new OperatorError(`${question}\n${refusal}`);
  console.error(question);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question('Restore which? Type its number: ').catch(() => '');
  terminal.close();
  const chosen = candidates[Number(answer) - 1];
  if (!chosen) throw new OperatorError(refusal);
  return chosen.name;
}

async function nameToUse(backups: BackupFolder, { snapshot, verify }: RestoreCommandOptions) {
  if (snapshot) {
    await requireSnapshot(backups, snapshot);
    return snapshot;
  }
  const { name, doubt } = await chooseSnapshot(backups, new Clock().now());
  if (doubt && !verify) return ask(doubt);
  if (doubt) console.error(`${doubt.reason} To verify another, name it with --snapshot NAME.`);
  return name;
}

/** A restore skips the order numbers of today, so it must know which day that is. */
async function refuseEarlyClock(backups: BackupFolder, name: string): Promise<void> {
  const now = new Clock().now();
  const listed = (await backups.list()).find((snapshot) => snapshot.name === name);
  if (!listed || listed.takenAt <= later(now, HOUR)) return;
  throw new OperatorError(
    `This machine's clock says ${now.toISOString()}, which is before the snapshot was taken. ` +
      'Nothing was changed. Correct the clock or, if it was wrong then, add --clock-is-right.',
  );
}

/** Reports what the restore brought back that the operator may not want back. */
async function describeOutcome({ database }: Platform, outcome: Restored): Promise<void> {
  if (outcome.skippedAhead) {
    console.log("Ids and today's order numbers skip ahead, so that none is given twice.");
  }
  if (outcome.stoppedRobots > 0) {
    console.log(
      `Group robots switched off: ${outcome.stoppedRobots}. If this is the factory's real server, ` +
        'switch them on again in 群机器人.',
    );
  }
  if (outcome.keptAccounts) {
    return console.log('Users, roles, passwords and robots stay as they were before the restore.');
  }
  console.log(
    'These users can sign in, with their passwords of then. Deactivate any who have left:',
  );
  for (const { username, full_name, roles, is_active } of await loadMembers(database.read)) {
    const roleNames = roles.map((role) => role.display_name).join('、');
    if (is_active) console.log(`  ${username}  ${full_name}  ${roleNames}`);
  }
}

export async function restoreCommand(folder: string, options: RestoreCommandOptions) {
  const backups = new BackupFolder(resolve(folder));
  if (options.list) return list(backups);
  const name = await nameToUse(backups, options);
  // A read-only drive cannot be locked. It cannot be pruned either, so no lock is needed.
  const release = await waitForLock(backups.lock, 'shared').catch(() => undefined);
  try {
    const snapshot = await verifySnapshot(backups, name).catch((error: unknown) => {
      if (!(error instanceof OperatorError)) throw error;
      throw new OperatorError(
        `${error.message} Nothing was changed. Try another with --snapshot NAME; --list names them.`,
      );
    });
    console.log(`Verified ${describeSnapshot(snapshot)}.`);
    if (!options.verify) {
      if (!options.clockIsRight) await refuseEarlyClock(backups, name);
      await withPlatform(async (platform) => {
        const { force } = options;
        const outcome = await restore(platform, backups, snapshot, { force, report: console.log });
        await describeOutcome(platform, outcome);
        await completeIndex(platform, console.error);
      });
      console.log('Restored. Everyone must sign in again.');
    }
    warnOfLostUploads(snapshot);
  } finally {
    release?.();
  }
}
