import type { StoredFile } from '@/shared/files/FileLink';
import { readSheetFile, SheetError } from '@/spreadsheets';
import type { PlainSheet } from '@/spreadsheets';
import { fetchFile } from '@/spreadsheets/fetch-file';
import { refuseUnreadMarks } from '@/spreadsheets/table/marked-cells';
import { REFUSALS } from '@/spreadsheets/refusals';
import { doorTableOf } from '@/spreadsheets/schedule/layout';
import type { DoorTable } from '@/spreadsheets/schedule/layout';
import { hasNarrowCells, withNarrowCellsFrom } from '@/spreadsheets/schedule/narrow-cells';
import type { Paste } from './clipboard';

/** Pasted cells, a file that was just chosen, or one that the order already has. */
export type Source = Paste | File | StoredFile;

async function readPaste({ name, text, html }: Paste, signal: AbortSignal) {
  const read = (content: string) => readSheetFile(new File(['\ufeff', content], name), signal);
  const sheets = await read(html ?? text);
  if (!html || !text.trim() || !sheets.some(hasNarrowCells)) return sheets;
  const [plain] = await read(text);
  return sheets.map((sheet) => (plain ? withNarrowCellsFrom(sheet, plain) : sheet));
}

async function readSheets(source: Source, signal: AbortSignal): Promise<PlainSheet[]> {
  if (source instanceof File) return readSheetFile(source, signal);
  if ('text' in source) return readPaste(source, signal);
  const bytes = (await fetchFile(source.url, signal)) as BlobPart;
  return readSheetFile(new File([bytes], source.name), signal);
}

export async function readTables(source: Source, signal: AbortSignal) {
  const sheets = await readSheets(source, signal);
  sheets.forEach(refuseUnreadMarks);
  const [first, ...others] = sheets.map(doorTableOf);
  if (!first) throw new SheetError(REFUSALS.empty);
  return [first, ...others] satisfies [DoorTable, ...DoorTable[]];
}
