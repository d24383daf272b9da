import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { OperatorError } from '../platform/operator-error';
import { COMMAND_PATH } from '../platform/package';
import type { Settings } from '../platform/settings';
import { errorProperty } from '../platform/error-property';
import { INCOMPLETE_STATUS } from './backup-folder';

/** Everything was saved but some uploads that were missing or damaged already. */
export class IncompleteBackup extends OperatorError {}

/**
 * Runs `doorflow backup` into the server's own backup folder, and gives what it printed. In a
 * process of its own, it neither blocks requests on SQLite nor leaves its memory in the server.
 */
export async function runBackup(settings: Settings, options: string[], signal?: AbortSignal) {
  const command = [COMMAND_PATH, 'backup', settings.backupDir, ...options];
  try {
    const { stdout } = await promisify(execFile)(process.execPath, command, {
      env: settings.environment,
      signal,
      windowsHide: true,
    });
    return stdout.trim();
  } catch (error) {
    const stderr = errorProperty(error, 'stderr');
    const cause = typeof stderr === 'string' && stderr ? stderr.trim() : String(error);
    const isIncomplete = errorProperty(error, 'code') === INCOMPLETE_STATUS;
    throw isIncomplete ? new IncompleteBackup(cause) : new OperatorError(cause);
  }
}
