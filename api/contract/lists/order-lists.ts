import { z } from 'zod';
import {
  blankAsAbsent,
  calendarDay,
  idField,
  ids,
  keysOf,
  oneOrMany,
  pageQuery,
  resourceQuery,
  searchText,
  sortingBy,
} from '../common';
import {
  DUE_FILTER,
  ORDER_SORT_LABELS,
  ORDER_STATUSES,
  ORDER_TYPES,
  SEARCH_TYPE_LABELS,
} from '../order-core';
import { TODO_KINDS } from '../todos';
import { QUEUE_NAMES } from '../workflow';
import { ignoredFilter, totalField, viewField } from './filters';

const orderFilter = z.object({
  view: viewField,
  total: totalField,
  q: searchText,
  search_type: blankAsAbsent(z.enum(keysOf(SEARCH_TYPE_LABELS), '不支持该搜索字段')),
  status: oneOrMany(z.enum(ORDER_STATUSES, '订单状态无效')),
  queue: blankAsAbsent(z.enum(QUEUE_NAMES, '不支持该订单队列')),
  order_type: blankAsAbsent(z.enum(ORDER_TYPES, '订单类型无效')),
  user_id: blankAsAbsent(idField('创建人编号无效')),
  owner_id: blankAsAbsent(idField('跟单员编号无效')),
  /** Keeps only the reader's own orders, and those of customers whose salesman the reader is. */
  mine: blankAsAbsent(z.literal([true, 'true'], 'mine 只能是 true')),
  customer_id: blankAsAbsent(idField('客户编号无效')),
  /** Keeps only the orders under a hold, whether their own or their customer's. */
  held: blankAsAbsent(z.literal([true, 'true'], 'held 只能是 true')),
  created_from: blankAsAbsent(calendarDay('开始日期')),
  created_to: blankAsAbsent(calendarDay('结束日期')),
  due: blankAsAbsent(z.enum(keysOf(DUE_FILTER), '交期筛选无效')),
  stage_id: blankAsAbsent(idField('工序编号无效')),
  /** Keeps only the orders with a warning that the warehouse has yet to acknowledge. */
  changed: blankAsAbsent(z.literal([true, 'true'], 'changed 只能是 true')),
  /** Keeps only the orders behind the reader's to-dos of these kinds. */
  duty: oneOrMany(z.enum(TODO_KINDS, '不支持该待办类型')),
  id: ids,
});
export type OrderFilter = z.output<typeof orderFilter>;

/** `reported_at` is the time of the latest progress, or else of the start of production. */
const SORT_FIELDS = [...keysOf(ORDER_SORT_LABELS), 'reported_at' as const];

export const orderListQuery = orderFilter.extend(pageQuery.shape);
export const orderQueueQuery = orderListQuery.extend(sortingBy(SORT_FIELDS));
export type OrderQueueQuery = z.output<typeof orderQueueQuery>;
export const suggestionQuery = orderFilter.pick({ q: true, search_type: true });

export const orderResourceQuery = resourceQuery({ ...orderFilter.shape, ...ignoredFilter }, [
  'id',
  'status',
  ...SORT_FIELDS,
]);
