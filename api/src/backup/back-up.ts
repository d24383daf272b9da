import { diskIsFull } from '@api/platform/database/failures';
import { errorProperty } from '@api/platform/error-property';
import type { Platform } from '@api/platform/platform.module';
import type { BackupFolder } from './backup-folder';
import { installationOf } from './installation';
import { prune } from './prune';
import type { Pruned } from './prune';
import { takeSnapshot } from './take-snapshot';
import type { Snapshot, SnapshotOptions } from './take-snapshot';

export interface BackUpOptions extends SnapshotOptions {
  /** How many days' daily snapshots stay. Without it, nothing is pruned. */
  keep?: number;
  onSaved: (snapshot: Snapshot) => Promise<void>;
  onPruned: (pruned: Pruned | undefined) => void;
}

/** Takes a snapshot, then prunes. On a full disk it prunes first, and tries once more. */
export async function backUp(platform: Platform, backups: BackupFolder, options: BackUpOptions) {
  const { keep, onSaved, onPruned } = options;
  const pruneTo = async (days: number, upcoming?: Date) => {
    const installation = await installationOf(platform.database.read);
    onPruned(await prune(backups, { installation, days, upcoming }));
  };
  const take = () => takeSnapshot(platform, backups, options);
  await onSaved(
    await take().catch(async (error: unknown) => {
      if (!keep || !diskIsFull(errorProperty(error, 'cause'))) throw error;
      await pruneTo(keep, platform.clock.now());
      return take();
    }),
  );
  if (keep) await pruneTo(keep);
}
