import { join } from 'node:path';
import { tryLock } from './file-lock';
import type { Release } from './file-lock';
import { OperatorError } from './operator-error';
import type { Settings } from './settings';

// Any number of servers may use a data folder, or one restore.

const lockOf = ({ dataDir }: Settings) => join(dataDir, 'in-use.lock');

export function claimForServing(settings: Settings): Release {
  const release = tryLock(lockOf(settings), 'shared');
  if (!release) throw new OperatorError('A restore is running. Start again when it has finished.');
  return release;
}

export function claimForRestoring(settings: Settings): Release {
  const release = tryLock(lockOf(settings), 'exclusive');
  if (!release) {
    throw new OperatorError(`Doorflow is running on ${settings.dataDir}. Stop it, then restore.`);
  }
  return release;
}
