import { extensionOf } from '@contract';
import type { Workbook } from '../model';
import { grouped, SHEET_LIMITS, SheetError } from '../refusals';
import type { JobControls } from '../job';
import type { RunTask } from '../worker/tasks';
import type { Block, MergeLayout } from '../write/merged-workbook';

export interface CuttingSheet {
  orderNumber: string;
  projectName: string;
  url: string;
  name: string;
}

export interface Remark {
  file: CuttingSheet;
  text: string;
}

export interface MergeResult {
  /** Absent when every file was skipped. */
  workbook?: Uint8Array<ArrayBuffer>;
  mergedCount: number;
  /** Of worksheets. With several, the whole workbook must be printed. */
  sheetCount: number;
  skipped: Remark[];
  /** Files that were merged, but hold something that the print-out lacks or shows differently. */
  cautions: Remark[];
}

interface Tools extends JobControls {
  run: RunTask;
  fetchFile: (url: string, signal: AbortSignal) => Promise<Uint8Array>;
}

export const isSpreadsheetName = (name: string): boolean => /^xlsx?$/.test(extensionOf(name));

const quoted = (names: string[]) => names.map((name) => `“${name}”`).join('');

const sheetsLeftOut = ({ sheets: [sheet, ...further], hiddenSheetNames }: Workbook): string[] =>
  [
    further.length > 0 &&
      `只合并了工作表“${sheet.name}”，未合并${quoted(further.map((other) => other.name))}`,
    hiddenSheetNames.length > 0 && `未合并隐藏的工作表${quoted(hiddenSheetNames)}`,
  ].filter((remark) => remark !== false);

async function readCuttingSheet({ url, name }: CuttingSheet, { run, fetchFile, signal }: Tools) {
  if (!isSpreadsheetName(name)) throw new SheetError('不是 Excel 表格，请单独下载打印');
  const workbook = await run('readWorkbook', await fetchFile(url, signal));
  const [sheet] = workbook.sheets;
  if (sheet.rows.length === 0) {
    throw new SheetError(`工作表“${sheet.name}”只有图片或图形，请单独下载打印`);
  }
  return workbook;
}

/** Merges the first visible sheet of each file. A file that cannot be read costs only its own place. */
export async function mergeOrders(
  files: CuttingSheet[],
  tools: Tools,
  layout: MergeLayout = 'oneSheet',
): Promise<MergeResult> {
  const merged: { file: CuttingSheet; block: Block }[] = [];
  const skipped: Remark[] = [];
  let cellsLeft: number = SHEET_LIMITS.mergedCells;

  for (const [done, file] of files.entries()) {
    tools.onProgress({ done, total: files.length });
    try {
      const workbook = await readCuttingSheet(file, tools);
      const [sheet] = workbook.sheets;
      const cells = sheet.rows.length * sheet.columns.length;
      if (cells > cellsLeft) {
        throw new SheetError(`合并后将超过 ${grouped(SHEET_LIMITS.mergedCells)} 格，请分批合并`);
      }
      cellsLeft -= cells;
      const heading = `订单号：${file.orderNumber}\u3000项目：${file.projectName}`;
      const { hasStyles } = workbook;
      const cautions = sheetsLeftOut(workbook);
      merged.push({ file, block: { name: file.orderNumber, heading, sheet, hasStyles, cautions } });
    } catch (error) {
      if (!(error instanceof SheetError)) throw error;
      skipped.push({ file, text: error.message });
    }
  }
  tools.onProgress({ done: files.length, total: files.length });

  if (merged.length === 0) return { mergedCount: 0, sheetCount: 0, skipped, cautions: [] };
  const blocks = merged.map(({ block }) => block);
  const written = await tools.run('writeMerged', { blocks, layout });
  const cautions = merged
    .map(({ file }, at) => ({ file, text: written.cautions[at]?.join('；') ?? '' }))
    .filter(({ text }) => text !== '');
  return { ...written, mergedCount: blocks.length, skipped, cautions };
}
