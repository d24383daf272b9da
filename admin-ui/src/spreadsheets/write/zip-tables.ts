import { zipSync } from 'fflate';
import { tableSheet } from './table';
import type { Table } from './table';
import { writeXlsx } from './write-xlsx';

/** A name from users' text must not become a folder, or a name that Windows refuses. */
const safeName = (name: string) => name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_');

/** Writes each table as a workbook of its own, and packs them in one zip file. */
export function zipTables(tables: (Table & { fileName: string })[]): Uint8Array<ArrayBuffer> {
  const files: Record<string, Uint8Array> = {};
  // Windows takes names that differ only in case for the same file.
  const uses = new Map<string, number>();
  for (const table of tables) {
    const name = safeName(table.fileName);
    const count = (uses.get(name.toLowerCase()) ?? 0) + 1;
    uses.set(name.toLowerCase(), count);
    files[count > 1 ? name.replace(/\.xlsx$/, ` (${count})$&`) : name] = writeXlsx(
      tableSheet(table),
    );
  }
  // Workbooks are compressed already.
  return zipSync(files, { level: 0 });
}
