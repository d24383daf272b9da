const MEGABYTE = 1024 * 1024;

export const SHEET_LIMITS = {
  unpackedBytes: 100 * MEGABYTE,
  filledCells: 500_000,
  rows: 100_000,
  columns: 500,
  /** Rows times columns over a file's sheets, gaps included. */
  area: 2_000_000,
  /** Excel allows 1,026 manual page breaks in a sheet. */
  mergedOrders: 1000,
  mergedCells: 1_000_000,
  workerSeconds: 30,
} as const;

export const grouped = (count: number): string => count.toLocaleString('zh-CN');

const SAVE_AGAIN = '请用 Excel 或 WPS 另存为 .xlsx';

export const REFUSALS = {
  empty: '表格数据为空',
  noSheet: 'Excel 文件中没有可见的工作表',
  encrypted: '文件已加密，需要密码才能打开；请去掉密码后重新保存',
  damaged: '无法解析 Excel 文件，文件已损坏或不完整',
  pdf: '这是 PDF 文件，不是 Excel 表格',
  word: '这是 Word 文档，不是 Excel 表格',
  picture: '这是图片，不是 Excel 表格',
  unknown: '无法解析 Excel 文件，请确认文件格式正确且未被加密软件加密',
  otherFormat: `不支持这种文件格式，${SAVE_AGAIN}`,
  noTable: `这是网页或 XML 文件，其中没有表格，${SAVE_AGAIN}`,
  encoding: `文件的文字编码不是 UTF-8、UTF-16、GBK 或 Big5，${SAVE_AGAIN}`,
  unpackedTooLarge: `文件解压后超过 ${SHEET_LIMITS.unpackedBytes / MEGABYTE} MB 的上限`,
  tooManyCells: `有内容的单元格超过 ${grouped(SHEET_LIMITS.filledCells)} 个的上限`,
  stuck: `处理超过 ${SHEET_LIMITS.workerSeconds} 秒仍未完成，已停止`,
  workerFailed: '表格处理程序无法运行，请刷新页面后重试',
} as const;

/** A failure whose message is meant for the user. */
export class SheetError extends Error {}
