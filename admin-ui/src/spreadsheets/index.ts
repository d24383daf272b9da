import { FILE_MESSAGES, LIMITS } from '@contract';
import { factoryTimeZone } from '@/shared/text/dates';
import type { PlainSheet } from './read/plain-cells';
import { SheetError } from './refusals';
import { saveWorkbook } from './save-workbook';
import { withWorker } from './worker/with-worker';
import type { Table } from './write/table';

export type { PlainCell, PlainSheet } from './read/plain-cells';
export { SheetError } from './refusals';
export type { TableColumn, TableValue } from './write/table';

export type TableContent = Omit<Table, 'timeZone'>;

/** Writes a styled table and hands it to the browser as a download. */
export async function downloadTable(
  fileName: string,
  table: TableContent,
  signal?: AbortSignal,
): Promise<void> {
  const input = { ...table, timeZone: factoryTimeZone() };
  saveWorkbook(fileName, await withWorker((run) => run('writeTable', input), signal));
}

/** The visible sheets of a user's file that hold anything. A `SheetError` says why not. */
export async function readSheetFile(file: File, signal?: AbortSignal): Promise<PlainSheet[]> {
  if (file.size > LIMITS.fileBytes) throw new SheetError(FILE_MESSAGES.tooLarge);
  const buffer = await file.arrayBuffer().catch((cause: unknown) => {
    throw new SheetError('无法读取文件，它可能已被修改或移走，请重新选择', { cause });
  });
  return withWorker((run) => run('readCells', new Uint8Array(buffer)), signal);
}
