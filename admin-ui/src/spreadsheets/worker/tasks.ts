import type { ImportContext } from '../import/context';
import { plainSheet } from '../read/plain-cells';
import { readWorkbook } from '../read/read-workbook';
import { writeMerged } from '../write/merged-workbook';
import { tableSheet } from '../write/table';
import type { Table } from '../write/table';
import { writeXlsx } from '../write/write-xlsx';
import { zipTables } from '../write/zip-tables';

const tasks = {
  readWorkbook,
  readCells: async (bytes: Uint8Array) => (await readWorkbook(bytes)).sheets.map(plainSheet),
  readImport: async ({ bytes, ...context }: ImportContext & { bytes: Uint8Array }) => {
    const { sheets, hiddenSheetNames } = await readWorkbook(bytes);
    const { readImport } = await import('../import/read-import');
    return readImport(sheets.map(plainSheet), context, hiddenSheetNames);
  },
  writeTable: (tables: Table | Table[]) => writeXlsx(...[tables].flat().map(tableSheet)),
  writeMerged,
  zipTables,
};

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;
export type RunTask = <Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
) => Promise<TaskOutput<Name>>;

/** Runs a task on this thread: in the worker, in tests and in the benchmark. */
export const runTask: RunTask = async <Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
): Promise<TaskOutput<Name>> => {
  const task = tasks[name] as (input: TaskInput<Name>) => TaskOutput<Name>;
  return await Promise.resolve(task(input));
};
