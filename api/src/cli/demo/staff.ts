import type { INestApplicationContext } from '@nestjs/common';
import type { BuiltInRole } from '@contract';
import { RolesService } from '@api/roles/roles.service';
import { OPERATOR } from '@api/users/actor';
import type { Actor } from '@api/users/actor';
import { UsersService } from '@api/users/users.service';

/** Invented people, by username. */
export const STAFF = {
  admin: { role: 'admin', full_name: '系统管理员', department: '办公室' },
  order_clerk: { role: 'order_clerk', full_name: '王丽', department: '销售部' },
  order_clerk2: { role: 'order_clerk', full_name: '周敏', department: '工程部' },
  technician: { role: 'technician', full_name: '陈建国', department: '技术部' },
  warehouse_clerk: { role: 'warehouse_clerk', full_name: '刘强', department: '生产部' },
  finance: { role: 'finance', full_name: '赵静', department: '财务部' },
  salesman: { role: 'salesman', full_name: '孙浩', department: '销售部' },
  reviewer: { role: 'reviewer', full_name: '吴芳', department: '质检部' },
  workshop_tracker: { role: 'workshop_tracker', full_name: '郑勇', department: '生产部' },
} satisfies Record<string, { role: BuiltInRole; full_name: string; department: string }>;

export type Staff = Record<keyof typeof STAFF, Actor>;

/** An admin who exists already is left as they are. */
export async function hireStaff(
  app: INestApplicationContext,
  passwordOf: (username: string) => string,
): Promise<Staff> {
  const users = app.get(UsersService);
  const roles = await app.get(RolesService).list();
  const existing = await users.list();
  const hired: Record<string, Actor> = {};
  for (const [username, { role, ...details }] of Object.entries(STAFF)) {
    const { id, capabilities } =
      existing.find((user) => user.username === username) ??
      (await users.create(OPERATOR, {
        ...details,
        username,
        email: `${username}@example.com`,
        password: passwordOf(username),
        role_ids: roles.filter(({ name }) => name === role).map(({ id }) => id),
      }));
    hired[username] = { id, capabilities, signInId: '', mustChangePassword: false };
  }
  return hired as Staff;
}
