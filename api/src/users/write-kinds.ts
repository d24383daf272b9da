/**
 * Names the keyed writes that no order's timeline or money names. The kind is stored with the key,
 * so renaming one needs a migration.
 */
export const WRITE_LABELS = {
  customer: '客户操作',
  createUser: '创建用户',
  updateUser: '修改用户',
  deleteUser: '删除用户',
  updateProfile: '修改个人资料',
  handOver: '工作交接',
  createRole: '创建角色',
  updateRole: '修改角色',
  deleteRole: '删除角色',
  createProductType: '添加产品类型',
  updateProductType: '修改产品类型',
  createStage: '添加工序',
  updateStage: '修改工序',
  updateCompany: '修改公司信息',
  createRobot: '添加机器人',
  updateRobot: '修改机器人',
  deleteRobot: '删除机器人',
  dismissMention: '从待办中移除提醒',
  sameAmount: '合同金额（没有变化）',
  sameTerms: '付款条件（没有变化）',
  import: '导入',
  receipt: '收款',
  customerRefund: '退款',
  voidReceipt: '收款红冲',
  allocate: '分配预收款',
  openingBalance: '期初欠款',
};

export type WriteKind = keyof typeof WRITE_LABELS;
