import { extensionOf } from '@contract';
import { columnName } from '../addresses';
import { isFilled } from '../model';
import type { Sheet, Workbook } from '../model';
import { grouped, SHEET_LIMITS, SheetError } from '../refusals';
import type { JobControls } from '../job';
import type { RunTask } from '../worker/tasks';
import type { Block } from '../write/merged-sheet';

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
  skipped: Remark[];
  /** Files that were merged, but hold something that the print-out lacks or shows differently. */
  cautions: Remark[];
}

interface Tools extends JobControls {
  run: RunTask;
  fetchFile: (url: string, signal: AbortSignal) => Promise<Uint8Array>;
}

export const isSpreadsheetName = (name: string): boolean => /^xlsx?$/.test(extensionOf(name));

/** Beyond this, fitting a page's width takes the print below about two thirds of its size. */
const MANY_COLUMNS = 18;

const quoted = (names: string[]) => names.map((name) => `“${name}”`).join('');

function remarksOn({ sheets: [sheet, ...further], hiddenSheetNames }: Workbook): string[] {
  const { name, hasPictures, formulasWithoutValue: formulas } = sheet;
  const columns = sheet.columns.filter((column) => !column.hidden).length;
  return [
    further.length > 0 &&
      `只合并了工作表“${name}”，未合并${quoted(further.map((other) => other.name))}`,
    hiddenSheetNames.length > 0 && `未合并隐藏的工作表${quoted(hiddenSheetNames)}`,
    hasPictures && '含有图片或图形，未合并',
    formulas > 0 && `有 ${formulas} 个公式没有保存计算结果，已标为“#未计算”`,
    columns > MANY_COLUMNS && `有 ${columns} 列，会使每一页的打印字号变小`,
  ].filter((remark) => remark !== false);
}

/** A column that this sheet hides and has filled, but that another sheet needs shown. */
function revealedColumns(sheet: Sheet, all: Sheet[]): string[] {
  const names = sheet.columns.flatMap(({ hidden }, index) =>
    hidden &&
    all.some(({ columns }) => index < columns.length && !columns[index]?.hidden) &&
    sheet.rows.some(({ cells }) => isFilled(cells.find((cell) => cell.column === index)))
      ? [columnName(index)]
      : [],
  );
  return names.length > 0 ? [`隐藏的 ${names.join('、')} 列因其他订单要用而显示了出来`] : [];
}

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
export async function mergeOrders(files: CuttingSheet[], tools: Tools): Promise<MergeResult> {
  const merged: { file: CuttingSheet; block: Block; remarks: string[] }[] = [];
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
      const block = { heading, sheet, hasStyles: workbook.hasStyles };
      merged.push({ file, block, remarks: remarksOn(workbook) });
    } catch (error) {
      if (!(error instanceof SheetError)) throw error;
      skipped.push({ file, text: error.message });
    }
  }
  tools.onProgress({ done: files.length, total: files.length });

  const blocks = merged.map(({ block }) => block);
  const sheets = blocks.map(({ sheet }) => sheet);
  const cautions = merged
    .map(({ file, block, remarks }) => ({
      file,
      text: [...remarks, ...revealedColumns(block.sheet, sheets)].join('；'),
    }))
    .filter(({ text }) => text !== '');
  const workbook = blocks.length > 0 ? await tools.run('writeMerged', blocks) : undefined;
  return { workbook, mergedCount: blocks.length, skipped, cautions };
}
