import { z } from 'zod';
import { DUE_STATE } from '../due-dates';
import { TODOS, TODO_KINDS } from '../duties';
import { LIMITS } from '../limits';
import { ORDER_SORT_LABELS, ORDER_TYPES, SEARCH_TYPE_LABELS } from '../orders';
import { QUEUE_NAMES } from '../queues';
import { APPROVAL_STATUSES, ORDER_STATUSES } from '../statuses';
import { keysOf } from '../text';
import { blankAsAbsent, calendarDay, idField, jsonText, optionalText } from './fields';

const oneOrMany = <S extends z.ZodType>(schema: S) =>
  blankAsAbsent(
    z.preprocess(
      (value): unknown => (Array.isArray(value) ? value : [value]),
      z.array(schema).max(LIMITS.maxPageSize),
    ),
  );

export const ids = oneOrMany(idField());
export const searchText = optionalText('搜索内容', LIMITS.name);

/** A resource refuses a filter that it does not know, so this one is named, and has no effect. */
const IGNORED = { match: blankAsAbsent(z.literal('words', 'match 只能是 words')) };

const pageSize = blankAsAbsent(idField('每页条数必须是正整数'));

/** Paging of the workflow routes. A size above the maximum is cut down to it. */
export const pageQuery = z.object({
  page: blankAsAbsent(idField('页码必须是正整数')),
  page_size: pageSize,
  limit: pageSize,
});
export type PageQuery = z.output<typeof pageQuery>;

const direction = z.enum(['ASC', 'DESC'], '排序方向必须是 ASC 或 DESC');

/** Sorting of the workflow routes. With no `sort`, a route keeps its own order. */
const sorting = <const Field extends string>(fields: Field[]) => ({
  sort: blankAsAbsent(z.enum(fields, '不支持按该字段排序')),
  order: blankAsAbsent(direction),
});

const view = blankAsAbsent(z.literal('summary', 'view 只能是 summary'));

const orderFilter = z.object({
  view,
  q: searchText,
  search_type: blankAsAbsent(z.enum(keysOf(SEARCH_TYPE_LABELS), '不支持该搜索字段')),
  status: oneOrMany(z.enum(ORDER_STATUSES, '订单状态无效')),
  queue: blankAsAbsent(z.enum(QUEUE_NAMES, '不支持该订单队列')),
  order_type: blankAsAbsent(z.enum(ORDER_TYPES, '订单类型无效')),
  user_id: blankAsAbsent(idField('创建人编号无效')),
  owner_id: blankAsAbsent(idField('跟单员编号无效')),
  /** Only the reader's own orders, and those of customers whose salesman they are. */
  mine: blankAsAbsent(z.literal([true, 'true'], 'mine 只能是 true')),
  customer_id: blankAsAbsent(idField('客户编号无效')),
  /** Only orders under a hold, their own or their customer's. */
  held: blankAsAbsent(z.literal([true, 'true'], 'held 只能是 true')),
  created_from: blankAsAbsent(calendarDay('开始日期')),
  created_to: blankAsAbsent(calendarDay('结束日期')),
  due: blankAsAbsent(z.enum(keysOf(DUE_STATE), '交期筛选无效')),
  /** Only orders with a change that the warehouse has yet to acknowledge. */
  changed: blankAsAbsent(z.literal([true, 'true'], 'changed 只能是 true')),
  /** Only the orders that the reader's to-dos of this kind count. */
  duty: oneOrMany(z.enum(TODO_KINDS, '不支持该待办类型')),
  id: ids,
});
export type OrderFilter = z.output<typeof orderFilter>;

export const orderListQuery = orderFilter.extend(pageQuery.shape);
export const orderQueueQuery = orderListQuery.extend(sorting(keysOf(ORDER_SORT_LABELS)));
export type OrderQueueQuery = z.output<typeof orderQueueQuery>;
export const suggestionQuery = orderFilter.pick({ q: true, search_type: true });

const BAD_RANGE = '范围必须是 [起始行, 结束行]，且起始行不能大于结束行';
const rowNumber = z.int(BAD_RANGE).min(0, BAD_RANGE).max(LIMITS.id, BAD_RANGE);

/** The query string of ra-data-simple-rest. */
export const resourceQuery = <Shape extends z.ZodRawShape, const Field extends string>(
  filter: Shape,
  sortFields: Field[],
) =>
  z.object({
    filter: blankAsAbsent(
      jsonText(
        z.strictObject(filter, {
          error: ({ code }) => (code === 'invalid_type' ? '筛选条件必须是 JSON 对象' : undefined),
        }),
      ),
    ),
    sort: blankAsAbsent(
      jsonText(
        z.tuple([z.enum(sortFields, '不支持按该字段排序'), direction], '排序必须是 [字段, 方向]'),
      ),
    ),
    range: blankAsAbsent(
      jsonText(
        z
          .tuple([rowNumber, rowNumber], BAD_RANGE)
          .refine(([first, last]) => first <= last, BAD_RANGE),
      ),
    ),
  });

export const orderResourceQuery = resourceQuery({ ...orderFilter.shape, ...IGNORED }, [
  'id',
  'status',
  ...keysOf(ORDER_SORT_LABELS),
]);

const outboundFilter = {
  view,
  q: searchText,
  approval_status: oneOrMany(z.enum(APPROVAL_STATUSES, '审批状态无效')),
  /** Only shipments that lack one of these. Opening balances and batches that all came back lack nothing. */
  lacks: oneOrMany(z.enum(['labels', 'signed_note'], 'lacks 只能是 labels 或 signed_note')),
  /** Only the batches that the reader's to-dos of this kind count. */
  duty: oneOrMany(
    z.enum(
      TODO_KINDS.filter((kind) => TODOS[kind].perBatch),
      '该待办类型不按批次计数',
    ),
  ),
};

/** `due_date` is the order's. */
const OUTBOUND_SORTS = ['batch_number', 'created_at', 'outbound_at', 'due_date'] as const;

export const outboundResourceQuery = resourceQuery(
  {
    ...outboundFilter,
    ...IGNORED,
    id: ids,
    order_id: blankAsAbsent(idField()),
    user_id: blankAsAbsent(idField()),
    owner_id: blankAsAbsent(idField()),
  },
  ['id', 'approval_status', ...OUTBOUND_SORTS],
);

const activeFlag = blankAsAbsent(z.boolean('启用状态必须是 true 或 false'));

export const userResourceQuery = resourceQuery(
  { id: ids, q: searchText, role_id: blankAsAbsent(idField()), is_active: activeFlag },
  ['id', 'username', 'full_name', 'email', 'phone', 'department', 'is_active', 'created_at'],
);

export const roleResourceQuery = resourceQuery({ id: ids, q: searchText }, [
  'id',
  'name',
  'display_name',
]);

export const productTypeResourceQuery = resourceQuery(
  { id: ids, q: searchText, is_active: activeFlag },
  ['id', 'name', 'display_name', 'is_active'],
);

export type BatchFilter = NonNullable<z.output<typeof outboundResourceQuery>['filter']>;
export const batchListQuery = pageQuery.extend({
  ...outboundFilter,
  ...sorting([...OUTBOUND_SORTS]),
});
