import { errorProperty } from '../error-property';

const codeOf = (error: unknown): string => String(errorProperty(error, 'code'));

/** Another writer got there first. The transaction was undone, and a new one will see its work. */
const LOST_RACE = /^(ER_LOCK_DEADLOCK|ER_DUP_ENTRY|SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY))$/;

const DISK_FULL = /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|ER_DISK_FULL|ER_RECORD_FILE_FULL)/;

const UNREACHABLE = [
  /^(ECONN|ETIMEDOUT|EPIPE|EHOST|ENET|ENOTFOUND|EAI_AGAIN|PROTOCOL_)/,
  /^ER_(SERVER_SHUTDOWN|QUERY_INTERRUPTED|SESSION_WAS_KILLED|ERROR_DURING_COMMIT)/,
  /^ER_(CON_COUNT|TOO_MANY_USER_CONNECTIONS|CLIENT_INTERACTION_TIMEOUT|LOCK_)/,
  /^SQLITE_(BUSY|IOERR|CANTOPEN)/,
];

export const lostRace = (error: unknown): boolean => LOST_RACE.test(codeOf(error));

export const sqliteIsBusy = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_BUSY');

export const sqliteIsDamaged = (error: unknown): boolean =>
  /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));

export const diskIsFull = (error: unknown): boolean => DISK_FULL.test(codeOf(error));

/** mysql2 gives no code, only `fatal`, to a query on a connection that was lost a moment before. */
export const databaseIsUnreachable = (error: unknown): boolean =>
  errorProperty(error, 'fatal') === true || UNREACHABLE.some((codes) => codes.test(codeOf(error)));
