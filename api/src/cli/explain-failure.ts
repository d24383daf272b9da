import { statfsSync } from 'node:fs';
import { sqlitePath } from '@api/platform/database/connections';
import {
  databaseIsUnreachable,
  diskIsFull,
  sqliteIsDamaged,
} from '@api/platform/database/failures';
import { errorProperty } from '@api/platform/error-property';
import { OperatorError } from '@api/platform/operator-error';
import type { Settings } from '@api/platform/settings';

const NO_ROOM_BYTES = 1024 * 1024;

/** SQLite may call a full disk an I/O error, or a file that it cannot open. */
function hasNoRoom(folder: string): boolean {
  try {
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize < NO_ROOM_BYTES;
  } catch {
    return false;
  }
}

const isOutsideFault = (error: unknown): boolean =>
  Boolean(errorProperty(error, 'syscall')) || diskIsFull(error) || databaseIsUnreachable(error);

/** The cause and the cure, for the faults of a database or a disk that have a known one. */
export function explainDataFault(error: unknown, settings: Settings): OperatorError | undefined {
  const cause = String(error);
  if (sqliteIsDamaged(error)) {
    return new OperatorError(
      `The database ${sqlitePath(settings)} is damaged (${cause}). Stop Doorflow, rename the data ` +
        'folder and keep it, then run "doorflow restore" with the backup folder.',
    );
  }
  if (isOutsideFault(error) && hasNoRoom(settings.dataDir)) {
    return new OperatorError(
      `The disk of the data folder ${settings.dataDir} is full (${cause}). ` +
        'Free some space, deleting nothing in that folder, and try again.',
    );
  }
  if (/^HANDSHAKE_(NO_)?SSL/.test(String(errorProperty(error, 'code')))) {
    return new OperatorError(
      `No verified TLS connection to MySQL could be made (${cause}). Its certificate must name the ` +
        'host in DATABASE_URL. If a private authority signed it, set DOORFLOW_DATABASE_CA.',
    );
  }
  if (errorProperty(error, 'code') === 'ER_NET_PACKET_TOO_LARGE') {
    return new OperatorError(
      "One record is larger than MySQL's max_allowed_packet. Set that to 64M, and try again.",
    );
  }
  if (!diskIsFull(error)) return undefined;
  return new OperatorError(`A disk is full (${cause}). Free some space, and try again.`);
}

/** Returns undefined for a fault in Doorflow itself, so that its stack trace is shown. */
export function explainFailure(error: unknown, settings: Settings): OperatorError | undefined {
  const fault = explainDataFault(error, settings);
  if (fault || !isOutsideFault(error)) return fault;
  return new OperatorError(`A disk or the database failed the command (${String(error)}).`);
}
