import { factoryTimeZone } from '@/shared/text/dates';
import type { TableContent } from '@/spreadsheets';
import { saveWorkbook } from '@/spreadsheets/save-workbook';
import { withWorker } from '@/spreadsheets/worker/with-worker';

/** Writes a styled table and hands it to the browser as a download. */
export async function downloadTable(
  fileName: string,
  table: TableContent,
  signal?: AbortSignal,
): Promise<void> {
  const input = { ...table, timeZone: factoryTimeZone() };
  saveWorkbook(fileName, await withWorker((run) => run('writeTable', input), signal));
}
