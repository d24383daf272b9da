// The thread that `SqliteScanner` starts. It answers statements in the order in which they came.
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { errorProperty } from '../error-property';
import type { Sql } from './rows';

export interface ScanSetup {
  path: string;
  timeout: number;
}

/** A failure travels in parts, since an Error loses its code between threads. */
export type ScanAnswer = { rows: unknown[] } | { message: string; code: unknown };

const { path, timeout } = workerData as ScanSetup;
let file: Sqlite.Database | undefined;

function answer({ text, values }: Sql): ScanAnswer {
  try {
    file ??= new Sqlite(path, { readonly: true, timeout });
    return { rows: file.prepare(text).all(values) };
  } catch (error) {
    return { message: String(error), code: errorProperty(error, 'code') };
  }
}

parentPort?.on('message', (statement: Sql | 'close') => {
  if (statement !== 'close') return parentPort?.postMessage(answer(statement));
  file?.close();
  parentPort?.close();
});
