import { keysOf } from '../common';

export const ORDER_TYPE_LABELS = { customer: '客户订单', engineering: '工程订单' } as const;
export type OrderType = keyof typeof ORDER_TYPE_LABELS;
export const ORDER_TYPES = keysOf(ORDER_TYPE_LABELS);

/** What a clerk enters about an order, besides its items and files. */
export const ORDER_FIELD_LABELS = {
  project_name: '项目名称',
  ordered_by: '下单人',
  order_type: '订单类型',
  due_date: '交货日期',
  customer: '客户',
  delivery_address: '送货地址',
  contact: '联系人',
  remarks: '备注',
} as const;
export type OrderField = keyof typeof ORDER_FIELD_LABELS;

export const ORDER_SORT_LABELS = {
  created_at: '创建时间',
  updated_at: '更新时间',
  order_number: '订单号',
  project_name: '项目名称',
  ordered_by: '下单人',
  total_quantity: '总数量',
  due_date: ORDER_FIELD_LABELS.due_date,
} as const;

export const SEARCH_TYPE_LABELS = {
  all: '全部字段',
  order_number: '订单号',
  project_name: '项目名称',
  ordered_by: '下单人',
  user: '创建人',
} as const;
export type SearchType = keyof typeof SEARCH_TYPE_LABELS;
