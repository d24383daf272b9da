import {
  DOOR_FIELD_LABELS,
  IMPORT_CUSTOMER_LABELS,
  IMPORT_LABELS,
  IMPORT_LISTS,
  IMPORT_USER_LABELS,
  ORDER_TYPE_LABELS,
} from '@contract';
import type { ImportList, ProductType } from '@contract';
import type { TableColumn, TableContent } from '../index';
import type { NamedRole } from './context';

export const TEMPLATE_NAME = '上线导入模板.xlsx';

const WIDTHS: Record<string, number> = {
  legacy_number: 20,
  project_name: 28,
  name: 28,
  customer: 22,
  roles: 24,
  contact: 22,
  delivery_address: 30,
  product_type_names: 18,
  remarks: 28,
  notes: 28,
};

/** Every other column is text, so that Excel leaves 00123 and a phone number as they are typed. */
function typeOf(field: string): TableColumn['type'] {
  if (/quantity|width|height/.test(field)) return 'number';
  if (/^(amount|paid|opening_balance)$/.test(field)) return 'money';
  return field === 'due_date' ? 'date' : 'text';
}

/** Examples stand in the note above the header, since an example row would become a record. */
const sheetOf = (
  list: ImportList,
  labels: Record<string, string>,
  required: string[],
  note: string[],
): TableContent => ({
  sheetName: IMPORT_LISTS[list].label,
  note: [
    ...note,
    `带 * 的列必填，最多 ${IMPORT_LISTS[list].limit} 行。用不到的工作表留空即可。`,
  ].join('\n'),
  columns: Object.entries(labels).map(([field, label]) => ({
    header: label + (required.includes(field) ? '*' : ''),
    type: typeOf(field),
    width: WIDTHS[field] ?? 16,
  })),
  rows: [],
});

export function importTemplate(allTypes: ProductType[], roles: NamedRole[]): TableContent[] {
  const types = allTypes.filter(({ is_active }) => is_active);
  const labelsOf = (records: NamedRole[]) => records.map((each) => each.display_name).join('、');
  const stock = types.flatMap(({ name, display_name }): [string, string][] => [
    [`inbound_quantity:${name}`, `${display_name}已入库`],
    [`outbound_quantity:${name}`, `${display_name}已出库`],
  ]);
  const { customer, engineering } = ORDER_TYPE_LABELS;
  const { legacy_number } = IMPORT_LABELS;
  return [
    sheetOf(
      'users',
      IMPORT_USER_LABELS,
      ['username', 'roles'],
      [
        '一行一位员工。用户名用来登录，可以用工号、手机号或姓名，如 0012。初始密码由系统生成，导入后打印。',
        `角色填：${labelsOf(roles.filter(({ name }) => name !== 'admin'))}。一人有几个角色时用顿号隔开。管理员不能导入。`,
      ],
    ),
    sheetOf(
      'customers',
      IMPORT_CUSTOMER_LABELS,
      ['name'],
      [
        '一行一个客户。联系人可以连电话一起填，如：陈经理 13800000000。销售员填员工的用户名或姓名。',
        '期初欠款以元计，是“订单”表以外的旧欠款，不要把那些订单的未收款算进来。客户有预付款时填负数，如 -5000。',
      ],
    ),
    sheetOf(
      'rows',
      IMPORT_LABELS,
      ['legacy_number', 'project_name', 'ordered_by', 'product_type_name', 'quantity'],
      [
        '一行填一个订单的一种产品。同一订单的每一行都填相同的原订单号；项目名称、下单人等只需填在其中一行。',
        `产品类型填：${labelsOf(types)}。订单类型填${customer}或${engineering}，不填按${customer}。交货日期如 2026-03-01。`,
        '数量填整数，已出库 ≤ 已入库 ≤ 订单数量。已入库是累计数，包含已出库的部分；没有的可以不填。',
        `合同金额和已收款以元计，是整个订单的，不按行相加。${IMPORT_LABELS.owner}填下单员的用户名或姓名，就是下单人的可以不填。`,
      ],
    ),
    sheetOf(
      'doors',
      { legacy_number, ...DOOR_FIELD_LABELS, ...Object.fromEntries(stock) },
      ['legacy_number', 'quantity'],
      [
        '一行填一个订单的一种门，门编号（如 FM乙1021）和宽、高（毫米）至少填一样。没有明细的订单不必填。',
        `部件从${labelsOf(types)}中选，几种用顿号隔开。每种部件的樘数相加，须等于“订单”表中的订单数量。`,
        '已入库、已出库知道就填。订单已有库存而这里说不清在哪几行时，导入后须先盘点，才能出入库。',
      ],
    ),
  ];
}
