import { foldText, mayOwnOrders, squeezeText } from '@contract';
import type { RoleRow } from '@api/users/entities';
import { capabilitiesOf } from '@api/users/members';
import type { Member } from '@api/users/members';
import type { Findings } from './findings';
import type { Stored, Workbook } from './stored';

const USER_TEXTS = ['full_name', 'phone', 'department'] as const;

/** A user as they will be after the import. A new one gets an `id` on being stored. */
export interface Employee {
  id?: number;
  username: string;
  full_name: string;
  is_active: boolean;
  roles: RoleRow[];
}

export interface JudgedUser {
  row: number;
  employee: Employee;
  stored?: Member;
  /** The texts to store: all of a new user's, or those that a stored one lacks. */
  texts: Partial<Record<(typeof USER_TEXTS)[number], string>>;
}

type Found = { employee: Employee; fault?: undefined } | { employee?: undefined; fault: string };

/** Everyone, present or imported, whom a cell may name. */
export class Staff {
  private readonly byUsername = new Map<string, Employee>();
  private readonly byFullName = new Map<string, Employee[]>();

  constructor(private readonly all: Employee[]) {
    for (const employee of all) {
      this.byUsername.set(foldText(employee.username), employee);
      // Lists often pad a name of two characters with a space.
      const key = squeezeText(employee.full_name);
      if (key) this.byFullName.set(key, [...(this.byFullName.get(key) ?? []), employee]);
    }
  }

  withId(id: number | null): Employee | undefined {
    return this.all.find((employee) => employee.id === id);
  }

  storedNamesake({ full_name }: Employee): Employee | undefined {
    return this.byFullName.get(squeezeText(full_name))?.find(({ id }) => id !== undefined);
  }

  /** Whether the text could mean this user, even if it could also mean a namesake. */
  couldMean(typed: string, id: number | null): boolean {
    return this.named(typed).some((employee) => employee.id === id);
  }

  active(typed: string): Found {
    const [employee, namesake] = this.named(typed);
    if (!employee) return { fault: `找不到员工“${typed}”，请填用户名或姓名，或先在员工表中添加` };
    if (namesake) return { fault: `不止一名员工叫“${typed}”，请改填用户名` };
    return employee.is_active ? { employee } : { fault: `员工“${typed}”已停用` };
  }

  clerk(typed: string): Found {
    const found = this.active(typed);
    const capabilities = capabilitiesOf(found.employee?.roles ?? []);
    if (found.fault || mayOwnOrders({ id: 0, capabilities })) return found;
    return { fault: `“${typed}”不能跟单：跟单员须能创建订单和申请出库` };
  }

  private named(typed: string): Employee[] {
    const user = this.byUsername.get(foldText(typed));
    return user ? [user] : (this.byFullName.get(squeezeText(typed)) ?? []);
  }
}

const labelsOf = (roles: RoleRow[]) => roles.map((role) => role.display_name).join('、');
const idsOf = (roles: RoleRow[]) => roles.map((role) => role.id).join();

/** A stored user's roles are never changed, so a list cannot give anyone more powers. */
export function judgeStaff({ users }: Workbook, stored: Stored, findings: Findings) {
  const members = new Map(stored.members.map((member) => [foldText(member.username), member]));
  const deleted = new Set(stored.deletedUsers.map(({ username }) => foldText(username)));
  const everyone = new Map<string, Employee>(members);
  const judged = users.map(({ username, roles, ...given }, row): JudgedUser => {
    const place = { list: 'users', row } as const;
    const key = foldText(username);
    const member = members.get(key);
    if (deleted.has(key))
      findings.refuse(
        { ...place, field: 'username' },
        '该用户名属于已删除的用户，请换一个或删除该行',
      );
    if (member && idsOf(member.roles) !== idsOf(roles))
      findings.leave({ ...place, field: 'roles' }, labelsOf(member.roles));
    const texts = member ? findings.fillTexts(place, USER_TEXTS, given, member) : given;
    const employee = { username, roles, is_active: true, full_name: '', ...member, ...texts };
    everyone.set(key, employee);
    return { row, employee, stored: member, texts };
  });
  return { users: judged, staff: new Staff([...everyone.values()]) };
}
