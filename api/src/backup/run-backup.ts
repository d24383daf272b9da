import { execFile } from 'node:child_process';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { errorProperty } from '@api/platform/error-property';
import { OperatorError } from '@api/platform/operator-error';
import { COMMAND_PATH } from '@api/platform/package';
import type { Settings } from '@api/platform/settings';
import { INCOMPLETE_STATUS } from './backup-folder';
import { SAVING } from './take-snapshot';

interface Watching {
  signal?: AbortSignal;
  onProgress?: (line: string) => void;
}

const isProgress = (line: string) => line.startsWith(SAVING);

const withoutProgress = (output: string) =>
  output
    .split('\n')
    .filter((line) => !isProgress(line))
    .join('\n');

/**
 * Runs `doorflow backup` into the server's own backup folder, and gives what it printed. In a
 * process of its own, it neither blocks requests on SQLite nor leaves its memory in the server.
 * Uploads that were lost already are no failure: trying again cannot bring them back.
 */
export async function runBackup(
  settings: Settings,
  options: string[],
  { signal, onProgress }: Watching = {},
) {
  const command = [COMMAND_PATH, 'backup', settings.backupDir, ...options];
  try {
    const running = promisify(execFile)(process.execPath, command, {
      env: settings.environment,
      signal,
      windowsHide: true,
    });
    const { stdout: output } = running.child;
    if (output && onProgress) {
      createInterface(output).on('line', (line) => isProgress(line) && onProgress(line));
    }
    const { stdout, stderr } = await running;
    return (withoutProgress(stdout) + stderr).trim();
  } catch (error) {
    const stderr = errorProperty(error, 'stderr');
    const cause = typeof stderr === 'string' && stderr ? stderr.trim() : String(error);
    if (errorProperty(error, 'code') !== INCOMPLETE_STATUS) throw new OperatorError(cause);
    return withoutProgress(String(errorProperty(error, 'stdout'))) + cause;
  }
}
