/**
 * Names the keyed writes that no order's timeline or money names. A code is stored with the key in
 * place of an id, so it is never above 0 and never changes.
 */
export const WRITE_KIND = {
  customer: { code: 0, label: '客户操作' },
  createUser: { code: -1, label: '创建用户' },
  updateUser: { code: -2, label: '修改用户' },
  deleteUser: { code: -3, label: '删除用户' },
  updateProfile: { code: -4, label: '修改个人资料' },
  handOver: { code: -5, label: '工作交接' },
  createRole: { code: -6, label: '创建角色' },
  updateRole: { code: -7, label: '修改角色' },
  deleteRole: { code: -8, label: '删除角色' },
  createProductType: { code: -9, label: '添加产品类型' },
  updateProductType: { code: -10, label: '修改产品类型' },
  createRobot: { code: -11, label: '添加机器人' },
  updateRobot: { code: -12, label: '修改机器人' },
  deleteRobot: { code: -13, label: '删除机器人' },
  dismissMention: { code: -14, label: '从待办中移除提醒' },
  sameAmount: { code: -15, label: '合同金额（没有变化）' },
};

export type WriteKind = keyof typeof WRITE_KIND;

export const labelOfCode = (stored: number | null): string | undefined =>
  Object.values(WRITE_KIND).find(({ code }) => code === stored)?.label;
