// The thread that `SqliteScanner` starts. It answers statements in the order in which they came.
import { parentPort, workerData } from 'node:worker_threads';
import { errorProperty } from '../error-property';
import type { Sql } from './rows';
import { SqliteFile } from './sqlite-file';
import type { SqliteSetup } from './sqlite-file';

/** A failure travels in parts, since an Error loses its code between threads. */
export type ScanAnswer = { rows: unknown[] } | { message: string; code: unknown };

const file = new SqliteFile(workerData as SqliteSetup);

function answer({ text, values }: Sql): ScanAnswer {
  try {
    return { rows: file.query(text, values) };
  } catch (error) {
    return { message: String(error), code: errorProperty(error, 'code') };
  }
}

parentPort?.on('message', (statement: Sql | 'close') => {
  if (statement !== 'close') return parentPort?.postMessage(answer(statement));
  file.close();
  parentPort?.close();
});
