import { LIMITS, keysOf } from '../common';
import type { FieldErrors } from '../common';
import { DOOR_FIELD_LABELS } from '../doors';
import { ORDER_FIELD_LABELS } from '../order-core';
import { OWNER_LABEL } from '../owners';

/** The columns of the sheet of orders. A row is one product type of one order. */
export const IMPORT_LABELS = {
  legacy_number: '原订单号',
  project_name: ORDER_FIELD_LABELS.project_name,
  ordered_by: ORDER_FIELD_LABELS.ordered_by,
  order_type: ORDER_FIELD_LABELS.order_type,
  customer: ORDER_FIELD_LABELS.customer,
  due_date: ORDER_FIELD_LABELS.due_date,
  product_type_name: '产品类型',
  quantity: '订单数量',
  inbound_quantity: '已入库数量',
  outbound_quantity: '已出库数量',
  remarks: ORDER_FIELD_LABELS.remarks,
  contact: ORDER_FIELD_LABELS.contact,
  delivery_address: ORDER_FIELD_LABELS.delivery_address,
  owner: OWNER_LABEL,
  amount: '合同金额',
  paid: '已收款',
} as const;
export type ImportField = keyof typeof IMPORT_LABELS;

export const IMPORT_USER_LABELS = {
  username: '用户名',
  full_name: '姓名',
  roles: '角色',
  phone: '电话',
  department: '部门',
} as const;

export const IMPORT_CUSTOMER_LABELS = {
  name: '客户名称',
  contact: ORDER_FIELD_LABELS.contact,
  delivery_address: ORDER_FIELD_LABELS.delivery_address,
  salesman: '销售员',
  opening_balance: '期初欠款',
  notes: '备注',
} as const;

export const IMPORT_DOOR_LABELS = {
  legacy_number: IMPORT_LABELS.legacy_number,
  ...DOOR_FIELD_LABELS,
  parts: '已入库和已出库数量',
} as const;

/** The lists of the go-live workbook. Each `label` is the name of its sheet. */
export const IMPORT_LISTS = {
  users: { label: '员工', limit: LIMITS.importUsers, fields: IMPORT_USER_LABELS },
  customers: { label: '客户', limit: LIMITS.importCustomers, fields: IMPORT_CUSTOMER_LABELS },
  rows: { label: '订单', limit: LIMITS.importRows, fields: IMPORT_LABELS },
  doors: { label: '门窗明细', limit: LIMITS.importDoors, fields: IMPORT_DOOR_LABELS },
} as const;
export type ImportList = keyof typeof IMPORT_LISTS;
export const IMPORT_LIST_NAMES = keysOf(IMPORT_LISTS);

export interface WorkbookProblem {
  list: ImportList;
  /** An index into that list. */
  row: number;
  /** A key of that list's `fields`. */
  field: string;
  message: string;
}

/** Sorts problems as the workbook would be read. */
export const inSheetOrder = (problems: readonly WorkbookProblem[]): WorkbookProblem[] =>
  [...problems].sort(
    (a, b) =>
      IMPORT_LIST_NAMES.indexOf(a.list) - IMPORT_LIST_NAMES.indexOf(b.list) || a.row - b.row,
  );

/** Reads a refusal's field errors, whose keys are such as `users.3.roles`. */
export const workbookProblemsOf = (errors: FieldErrors): WorkbookProblem[] =>
  Object.entries(errors).flatMap(([key, message]) => {
    const [name, row, field] = key.split('.');
    const list = IMPORT_LIST_NAMES.find((each) => each === name);
    return list && field ? [{ list, row: Number(row), field, message }] : [];
  });
