import { keysOf } from './text';

/** What an admin may tick when making a role. */
export const GRANTABLE_CAPABILITIES = {
  'orders.create': '创建订单，重新提交自己的订单',
  'reviews.technical': '技术审核',
  'production.prepare': '技术下单（上传生产面单）',
  'production.track': '登记车间进度，查看排产',
  'warehouse.operate': '生产管理与入库',
  'outbound.request': '出库管理',
  'outbound.approve': '出库审批',
  'orders.hold': '暂停订单或客户，解除暂停',
  'money.view': '查看合同金额、收款和对账单',
  'money.record': '登记合同金额和收款（含查看）',
  'reports.view': '查看库存报表',
  'console.view': '查看管理面板',
  'admin_home.view': '进入管理首页',
} as const;

const ADMIN_ONLY_CAPABILITIES = {
  'reviews.placement': '下单审核',
  'orders.delete': '删除订单',
  'orders.override': '代他人处理订单和批次',
  'users.manage': '管理用户和角色',
  'system.manage': '管理产品类型和系统设置',
} as const;

export const CAPABILITY_LABELS = { ...GRANTABLE_CAPABILITIES, ...ADMIN_ONLY_CAPABILITIES };
export type Capability = keyof typeof CAPABILITY_LABELS;
export const CAPABILITIES = keysOf(CAPABILITY_LABELS);

interface RoleDefinition {
  label: string;
  capabilities: readonly Capability[];
}

/**
 * The built-in roles' capabilities live here, not in the database, so a new one needs no migration.
 */
export const BUILT_IN_ROLES = {
  admin: { label: '管理员', capabilities: CAPABILITIES },
  salesman: { label: '销售员', capabilities: [] },
  order_clerk: {
    label: '下单员',
    capabilities: ['orders.create', 'outbound.request', 'money.view'],
  },
  reviewer: { label: '审核员', capabilities: ['console.view', 'admin_home.view'] },
  technician: {
    label: '技术员',
    capabilities: ['reviews.technical', 'production.prepare', 'console.view'],
  },
  warehouse_clerk: {
    label: '生产管理员',
    capabilities: ['production.track', 'warehouse.operate', 'reports.view'],
  },
  finance: {
    label: '财务部',
    capabilities: [
      'outbound.approve',
      'orders.hold',
      'money.view',
      'money.record',
      'reports.view',
      'console.view',
    ],
  },
  workshop_tracker: { label: '车间跟单员', capabilities: ['production.track'] },
} satisfies Record<string, RoleDefinition>;

export type BuiltInRole = keyof typeof BUILT_IN_ROLES;

export const isBuiltInRole = (name: string): name is BuiltInRole =>
  Object.hasOwn(BUILT_IN_ROLES, name);

/** A person with their capabilities: the server's actor, or the browser's current user. */
export interface Authority {
  id: number;
  capabilities: readonly Capability[];
}

export const can = (person: Authority, capability: Capability): boolean =>
  person.capabilities.includes(capability);

/** True for the person who owns something, and for an admin acting in their place. */
export const ownsOrOverrides = (person: Authority, ownerId: number): boolean =>
  person.id === ownerId || can(person, 'orders.override');

/** The labels of the built-in roles that hold a capability, admin first. */
export const rolesWith = (capability: Capability): string[] =>
  Object.values<RoleDefinition>(BUILT_IN_ROLES)
    .filter((role) => role.capabilities.includes(capability))
    .map((role) => role.label);
