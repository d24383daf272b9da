import { foldText } from '../common';
import { customerKey } from '../customers';
import type { ProductType } from '../order-core';
import type { ImportInput, ImportUser } from './inputs';
import { inSheetOrder } from './lists';
import type { WorkbookProblem } from './lists';
import { allNamed } from './names';
import { planImport } from './plan';
import { placeStock, planSchedules, unequalTotals } from './plan-doors';

interface NamedRole {
  name: string;
  display_name: string;
}

/** Gives the index of each key that has come before. */
function repeatsIn(keys: string[]): number[] {
  const seen = new Set<string>();
  return keys.flatMap((key, index) => (seen.size === seen.add(key).size ? [index] : []));
}

function planUsers<Role extends NamedRole>(users: readonly ImportUser[], roles: readonly Role[]) {
  const problems = repeatsIn(users.map(({ username }) => foldText(username))).map(
    (row): WorkbookProblem => ({
      list: 'users',
      row,
      field: 'username',
      message: '用户名与前面的一行重复',
    }),
  );
  const planned = users.map((user, row) => {
    const held = user.roles.flatMap((typed) => {
      const [role, rival] = allNamed(roles, typed);
      if (role && !rival && role.name !== 'admin') return [role];
      const message = !role
        ? `角色“${typed}”不存在`
        : rival
          ? `“${typed}”同时是两个角色的名称或标识`
          : '管理员不能导入，请导入后在用户管理中授予';
      problems.push({ list: 'users', row, field: 'roles', message });
      return [];
    });
    return { ...user, roles: roles.filter((role) => held.includes(role)) };
  });
  return { users: planned, problems };
}

/**
 * Checks all that the workbook alone can show to be wrong. The preview and the server both use it.
 * Only the server can judge what depends on stored users, customers and orders.
 */
export function planWorkbook<Role extends NamedRole>(
  { users = [], customers = [], rows = [], doors = [] }: ImportInput,
  { types, roles }: { types: ProductType[]; roles: readonly Role[] },
) {
  const staff = planUsers(users, roles);
  const repeatedCustomers = repeatsIn(customers.map(({ name }) => customerKey(name))).map(
    (row): WorkbookProblem => ({
      list: 'customers',
      row,
      field: 'name',
      message: '客户名称与前面的一行重复',
    }),
  );
  const { orders, problems: ofRows } = planImport(rows, types);
  const { schedules, problems: ofDoors } = planSchedules(doors, types);
  const faulty = new Set(ofRows.map(({ row }) => foldText(rows[row]?.legacy_number ?? '')));
  const ofSums = orders.flatMap(({ legacy_number, lines }) => {
    const key = foldText(legacy_number);
    const schedule = schedules.get(key);
    if (!schedule || schedule.isFaulty || faulty.has(key)) return [];
    const unequal = unequalTotals(schedule, lines);
    return unequal.length > 0 ? unequal : placeStock(schedule, lines).problems;
  });
  const problems = inSheetOrder([
    ...staff.problems,
    ...repeatedCustomers,
    ...ofRows.map((problem) => ({ list: 'rows' as const, ...problem })),
    ...ofDoors,
    ...ofSums,
  ]);
  return { users: staff.users, customers, orders, schedules, problems };
}
