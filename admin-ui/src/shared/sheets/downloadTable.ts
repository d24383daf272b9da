import { factoryTimeZone } from '@/shared/text/dates';
import type { TableContent } from '@/spreadsheets';
import { saveWorkbook } from '@/spreadsheets/save-workbook';
import { withWorker } from '@/spreadsheets/worker/with-worker';

/** Writes a styled table, or a sheet for each of several, and hands it to the browser as a download. */
export async function downloadTable(
  fileName: string,
  tables: TableContent | TableContent[],
  signal?: AbortSignal,
): Promise<void> {
  const input = [tables].flat().map((table) => ({ ...table, timeZone: factoryTimeZone() }));
  saveWorkbook(fileName, await withWorker((run) => run('writeTable', input), signal));
}

/** Hands several tables to the browser as one zip file, with a workbook for each. */
export async function downloadTables(
  zipName: string,
  tables: (TableContent & { fileName: string })[],
  signal?: AbortSignal,
): Promise<void> {
  const input = tables.map((table) => ({ ...table, timeZone: factoryTimeZone() }));
  const bytes = await withWorker((run) => run('zipTables', input), signal);
  saveWorkbook(zipName, bytes, 'application/zip');
}
