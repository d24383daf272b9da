import { FILE_MESSAGES, LIMITS } from '@contract';
import type { PlainSheet } from './read/plain-cells';
import { SheetError } from './refusals';
import { withWorker } from './worker/with-worker';
import type { Table } from './write/table';

export type { PlainCell, PlainSheet } from './read/plain-cells';
export { SheetError } from './refusals';
export type { TableColumn, TableValue } from './write/table';

export type TableContent = Omit<Table, 'timeZone'>;

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.fileBytes) throw new SheetError(FILE_MESSAGES.tooLarge);
  const buffer = await file.arrayBuffer().catch((cause: unknown) => {
    throw new SheetError('无法读取文件，它可能已被修改或移走，请重新选择', { cause });
  });
  return new Uint8Array(buffer);
}

/** The visible sheets of a user's file that hold anything. A `SheetError` says why not. */
export async function readSheetFile(file: File, signal?: AbortSignal): Promise<PlainSheet[]> {
  const bytes = await bytesOf(file);
  return withWorker((run) => run('readCells', bytes), signal);
}
