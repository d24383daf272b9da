import { allNamed, foldText, importUser } from '@contract';
import type { ImportUser } from '@contract';
import { splitNames } from '../schedule/cell-values';
import { describeColumn } from '../schedule/layout';
import { bare } from '../table/table-rows';
import type { TableCell, TableRow } from '../table/table-rows';
import { readCode } from '../table/values';
import { listed } from '../table/wording';
import { readOptional, readPhone } from './cell-readers';
import { columnChoices, columnChooser } from './columns';
import type { Columns } from './columns';
import { namedChoices } from './context';
import type { NamedRole, Reader } from './context';
import { checkEntry, entryReader, noteRowMarks } from './entries';
import type { ListReading } from './entries';
import { aboutSheet } from './find-table';
import type { ListTable } from './find-table';
import { listRows } from './list-rows';

/** A role's name is never empty, and so never this. */
const NO_ACCOUNT = ' ';

/** Lists pad a name of two characters to the width of three, with a full-width space. */
const readName = ({ text }: TableCell) => ({
  value: /^[\p{Script=Han}\s]+$/u.test(text) ? text.replace(/\s/g, '') : text,
});

const stem = (label: string) => bare(label).replace(/[员部]$/, '');

/** 财务 is 财务部 and 销售 is 销售员. Any other title is asked about, since a role gives powers. */
function roleCalled(title: string, roles: NamedRole[]): NamedRole | undefined {
  const exact = allNamed(roles, title);
  const alike = roles.filter(({ display_name }) => stem(display_name) === bare(title));
  const [role, rival] = exact.length > 0 ? exact : alike;
  return rival ? undefined : role;
}

function titlesIn(text: string, roles: NamedRole[]): string[] {
  if (roleCalled(text, roles)) return [text];
  const titles = splitNames(text.replace(/兼任?(?!职)/g, '、').replace(/^(.)\s+(.)$/, '$1$2'));
  return titles.length > 0 ? titles : [''];
}

/** Gives the role of each job title: a name, `NO_ACCOUNT`, or nothing while the question is open. */
function rolesByTitle(titles: string[], { roles, ask }: Reader) {
  const choices = [
    ...namedChoices(roles.filter(({ name }) => name !== 'admin')),
    { value: NO_ACCOUNT, label: '不用本系统，不开账号' },
  ];
  return new Map(
    [...new Set(titles)].map((title) => {
      const role = roleCalled(title, roles);
      if (role && role.name !== 'admin') return [title, role.name];
      const count = titles.filter((other) => other === title).length;
      const text = role
        ? `管理员不能导入，之后可在用户管理中授予。“${title}”（${count} 人）先用什么角色？`
        : `${title ? `岗位“${title}”` : '没有填岗位的员工'}（${count} 人）用什么角色？`;
      return [title, ask({ id: `title/${title}`, text, choices })[0]];
    }),
  );
}

/** Proposes the first of 工号, phone and name that everyone has, and that no two share. */
function usernameColumn(table: ListTable, columns: Columns, lines: TableRow[], reader: Reader) {
  const among = ['staff_number', 'phone', 'full_name'].flatMap((field) => columns.get(field) ?? []);
  const tellsApart = (column: number) => {
    const texts = lines
      .map(({ cells }) => cells.get(column))
      .map((cell) => cell && readOptional(cell).value);
    return texts.every(Boolean) && new Set(texts.map(String).map(foldText)).size === lines.length;
  };
  const [answer] = reader.ask({
    ...aboutSheet(table, 'username', '没有用户名。员工用什么登录？'),
    choices: columnChoices(table, among),
    proposed: String(among.find(tellsApart) ?? among[0]),
  });
  return answer ? Number(answer) : undefined;
}

export function readUsers(table: ListTable, reader: Reader): ListReading<ImportUser> {
  const { columns, filled, need, finish } = columnChooser(table, reader);
  need('roles', '没有这一列');
  finish();
  const { lines, read, said } = listRows(table, columns, reader);

  const titlesOf = ({ cells }: TableRow) =>
    titlesIn(cells.get(columns.get('roles') ?? 0)?.text ?? '', reader.roles);
  const roleOf = rolesByTitle(lines.flatMap(titlesOf), reader);
  const hasAccount = (line: TableRow) =>
    titlesOf(line).some((title) => roleOf.get(title) !== NO_ACCOUNT);
  const staff = lines.filter(hasAccount);
  const others = lines.filter((line) => !hasAccount(line)).map(({ row }) => row);
  if (others.length > 0) said.notices.push(`第 ${listed(others)} 行共 ${others.length} 人不开账号`);

  const isProposed = staff.length > 0 && !filled.includes(columns.get('username') ?? 0);
  const login = isProposed ? usernameColumn(table, columns, staff, reader) : undefined;
  const staffNumber = columns.get('staff_number');
  if (login) columns.set('username', login);
  columns.delete('staff_number');
  said.labels = said.labels.filter(([at]) => at !== staffNumber);
  if (login) said.labels.push([login, '用户名']);
  if (staffNumber && staffNumber !== login && filled.includes(staffNumber)) {
    said.notices.push(`${describeColumn(staffNumber, table.headings)}不读入`);
  }

  const borrowed = login === columns.get('phone') ? readPhone : readName;
  const username = login && login !== staffNumber ? borrowed : readCode;
  const readers = { username, full_name: readName, phone: readPhone, department: readOptional };
  const readEntry = entryReader<ImportUser>(table, readers, read);
  const entries = staff.map((line) => {
    const entry = readEntry(line, columns);
    const held = titlesOf(line).flatMap((title) => roleOf.get(title) ?? []);
    const roles = [...new Set(held)].filter((name) => name !== NO_ACCOUNT);
    // A title that is still in question is no fault of the row.
    checkEntry(entry, importUser, { ...entry.values, roles: ['?'] });
    if (entry.input) entry.input.roles = roles;
    noteRowMarks(entry, columns.has('full_name') ? 'full_name' : 'username');
    return entry;
  });
  return { ...said, entries };
}
