import { foldText, IMPORT_LIST_NAMES, IMPORT_LISTS, planImport, planWorkbook } from '@contract';
import type {
  ImportCustomer,
  ImportDoor,
  ImportInput,
  ImportList,
  ImportRow,
  ImportUser,
} from '@contract';
import type { PlainSheet } from '../index';
import { SheetError } from '../refusals';
import { doorTableOf } from '../schedule/layout';
import { refuseUnreadMarks } from '../table/marked-cells';
import { bare } from '../table/table-rows';
import { columnLetter } from '../table/wording';
import { Unanswered } from './columns';
import { settle } from './context';
import type { ImportContext, Question, Reader } from './context';
import { hasProblems, refusePastLimit } from './entries';
import type { Entry, ListReading } from './entries';
import { readingsOf, rowsBelow } from './find-table';
import type { ListTable } from './find-table';
import { inReadingOrder, problemAt } from './problems';
import type { Places, Problem } from './problems';
import { readCustomers } from './read-customers';
import { readDoors } from './read-doors';
import { readOrders } from './read-orders';
import { readUsers } from './read-users';

/** What became of one sheet of the file. */
export interface SheetReport {
  name: string;
  /** Which list it is read as. It is absent for a sheet that can be none. */
  choice?: Question;
  /** How many of its rows were read. */
  rows?: number;
  /** Each column that was read under another name, as `B 岗位 → 角色`. */
  columns: string[];
  notices: string[];
}

export interface ImportReading {
  sheets: SheetReport[];
  questions: Question[];
  /** Faults of whole sheets. */
  failures: string[];
  problems: Problem[];
  /** Marks and unread figures that a person must check before the lists are sent. */
  doubts: string[];
  /** Where each row of `input` stands in the file. */
  places: Places;
  /** What to send. It is absent while there is a problem or an open question. */
  input?: ImportInput;
}

const UNREAD = 'unread';
const NO_HEADER =
  '没有找到表头。员工表要有“姓名”和“岗位”，客户表要有“客户名称”，订单和门窗明细要有“订单号”，也可以下载模板填写';

/** Of two sheets that are the same list, one may be last year's, so neither is taken unasked. */
function sortSheets(sheets: PlainSheet[], { types, answers }: ImportContext) {
  const found = sheets.map((sheet) => {
    const { tables, plainly } = readingsOf(doorTableOf(sheet), types);
    const filled = tables.filter((table) => rowsBelow(table).length > 0);
    const isBlank = tables.some((table) => table.list === plainly && !filled.includes(table));
    return {
      name: sheet.name,
      plainly,
      tables: isBlank ? [] : filled,
      hasHeader: tables.length > 0,
    };
  });
  if (found.every(({ tables }) => tables.length === 0)) {
    const hasHeader = found.some((sheet) => sheet.hasHeader);
    throw new SheetError(hasHeader ? '表头下面没有内容，请填写后再导入' : NO_HEADER);
  }
  return found.map(({ name, plainly, tables, hasHeader }) => {
    const report: SheetReport = { name, columns: [], notices: [] };
    if (tables.length === 0) {
      report.notices.push(hasHeader ? '没有填写内容' : '没有认出表头，不读入');
      return { report };
    }
    const alike = found.filter((other) => other.plainly === plainly && other.tables.length > 0);
    const choices = tables.map(({ list }) => ({ value: list, label: IMPORT_LISTS[list].label }));
    const hint =
      plainly && alike.length > 1 ? `有几个工作表都像是${IMPORT_LISTS[plainly].label}。` : '';
    const question = {
      id: `sheet/${name}`,
      text: `${hint}工作表“${name}”读作什么？`,
      choices: [...choices, { value: UNREAD, label: '不导入' }],
      proposed: hint ? undefined : plainly,
    };
    const choice = (report.choice = settle(question, answers));
    return { report, table: tables.find(({ list }) => list === choice.answer[0]) };
  });
}

function describeColumns({ headings }: ListTable, labels: ListReading['labels']): string[] {
  return [...labels]
    .sort(([a], [b]) => a - b)
    .flatMap(([column, label]) => {
      const heading = headings.get(column)?.join(' ').replace('*', '') ?? '';
      const isSame = [label, label.replace(/数量$/, '')].includes(bare(heading));
      return isSame ? [] : [`${columnLetter(column)} ${heading} → ${label}`];
    });
}

interface Lists {
  users: Entry<ImportUser>[];
  customers: Entry<ImportCustomer>[];
  rows: Entry<ImportRow>[];
  doors: Entry<ImportDoor>[];
}

const inputsOf = <Input>(entries: Entry<Input>[]) => entries.flatMap(({ input }) => input ?? []);

/** Adds what the contract finds wrong between rows. A row's own problem goes first. */
function checkTogether(lists: Lists, context: ImportContext, areDoorsWhole: boolean) {
  const numberOf = ({ values }: Entry) => foldText(String(values.legacy_number));
  const isFaulty = (entry: Entry) => hasProblems(entry) || !entry.input;
  const faulty = new Set([...lists.rows, ...lists.doors].filter(isFaulty).map(numberOf));
  // The sums of an order with a faulty row would only echo that fault.
  const doors = lists.doors.filter((entry) => areDoorsWhole && !faulty.has(numberOf(entry)));
  const checked = { ...lists, doors };
  const input = {
    users: inputsOf(lists.users),
    customers: inputsOf(lists.customers),
    rows: inputsOf(lists.rows),
    doors: inputsOf(doors),
  };
  const { problems } = planWorkbook(input, context);
  for (const list of IMPORT_LIST_NAMES) {
    const entries: Entry[] = checked[list].filter((entry) => entry.input);
    for (const { row, field, message } of problems.filter((problem) => problem.list === list)) {
      const entry = entries[row];
      if (entry) entry.problems[field] ??= message;
    }
  }
  return input;
}

/** Reads a workbook as the go-live lists. A fault of the whole file is thrown as a `SheetError`. */
export function readImport(
  sheets: PlainSheet[],
  context: ImportContext,
  hiddenSheetNames: string[] = [],
): ImportReading {
  const sorted = sortSheets(sheets, context);
  const questions = new Map<string, Question>();
  for (const { choice } of sorted.map(({ report }) => report)) {
    if (choice && !choice.proposed) questions.set(choice.id, choice);
  }
  const reader: Reader = {
    ...context,
    ask: (question) => {
      const settled = settle(question, context.answers);
      questions.set(question.id, settled);
      return settled.answer;
    },
  };
  const problems: Problem[][] = [];
  const doubts: string[] = [];
  const failures: string[] = [];

  function read<Input>(list: ImportList, readTable: (table: ListTable) => ListReading<Input>) {
    const entries = sorted.flatMap(({ report, table }) => {
      if (table?.list !== list) return [];
      try {
        refuseUnreadMarks(table.sheet);
        const reading = readTable(table);
        report.rows = new Set(reading.entries.map(({ line }) => line.row)).size;
        report.columns = describeColumns(table, reading.labels);
        report.notices = reading.notices;
        problems.push(reading.problems ?? []);
        doubts.push(...reading.doubts.map((doubt) => `工作表“${report.name}”：${doubt}`));
        return reading.entries;
      } catch (error) {
        if (error instanceof Unanswered) return [];
        if (!(error instanceof SheetError)) throw error;
        const failure = `工作表“${report.name}”：${error.message}`;
        // Beside other sheets, the admin may choose to leave this one out.
        if (sorted.filter((sheet) => sheet.table).length === 1) throw new SheetError(failure);
        failures.push(failure);
        return [];
      }
    });
    refusePastLimit(list, entries.length);
    return entries;
  }

  const users = read('users', (table) => readUsers(table, reader));
  const rows = read('rows', (table) => readOrders(table, reader));
  const { orders } = planImport(inputsOf(rows), context.types);
  const customers = read('customers', (table) => readCustomers(table, reader, orders));
  const doors = read('doors', (table) => readDoors(table, reader, orders));
  const lists: Lists = { users, customers, rows, doors };
  const input = checkTogether(lists, context, problems.flat().length === 0);

  const entries: Entry[] = [...users, ...customers, ...rows, ...doors];
  const ofEntries = entries.flatMap(({ place, problems: own }) =>
    Object.entries(own).map(([field, message]) => problemAt(place, field, message)),
  );
  const all = inReadingOrder(
    [...problems.flat(), ...ofEntries],
    sheets.map(({ name }) => name),
  );
  const isSettled = [...questions.values()].every(({ answer }) => answer.length > 0);
  const placesOf = (list: ImportList) => lists[list].map(({ place }) => place);
  return {
    sheets: [
      ...sorted.map(({ report }) => report),
      ...hiddenSheetNames.map((name) => ({ name, columns: [], notices: ['被隐藏了，不读入'] })),
    ],
    questions: [...questions.values()],
    failures,
    problems: all,
    doubts,
    places: {
      users: placesOf('users'),
      customers: placesOf('customers'),
      rows: placesOf('rows'),
      doors: placesOf('doors'),
    },
    input:
      all.length + failures.length === 0 && isSettled && entries.length > 0 ? input : undefined,
  };
}
