import { propertyOf } from '../thrown';

const codeOf = (error: unknown): string => String(propertyOf(error, 'code'));

/** Another writer got there first. The transaction was undone, and a new one will see its work. */
const LOST_RACE = /^(ER_LOCK_DEADLOCK|ER_DUP_ENTRY|SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY))$/;

const DISK_FULL = /^(ENOSPC|EDQUOT|SQLITE_FULL|ER_DISK_FULL|ER_RECORD_FILE_FULL)/;

const UNREACHABLE =
  /^(ECONN|ETIMEDOUT|EPIPE|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|PROTOCOL_|ER_SERVER_SHUTDOWN|ER_CON_COUNT|ER_LOCK_|SQLITE_(BUSY|IOERR|CANTOPEN))/;

export const lostRace = (error: unknown): boolean => LOST_RACE.test(codeOf(error));

export const diskIsFull = (error: unknown): boolean => DISK_FULL.test(codeOf(error));

export const databaseIsUnreachable = (error: unknown): boolean => UNREACHABLE.test(codeOf(error));
