import { z } from 'zod';
import {
  blankAsAbsent,
  idField,
  ids,
  oneOrMany,
  pageQuery,
  resourceQuery,
  searchText,
  sortingBy,
} from '../common';
import { APPROVAL_STATUSES } from '../order-core';
import { TODOS, TODO_KINDS } from '../todos';
import { ignoredFilter, totalField, viewField } from './filters';

const outboundFilter = {
  view: viewField,
  total: totalField,
  q: searchText,
  approval_status: oneOrMany(z.enum(APPROVAL_STATUSES, '审批状态无效')),
  /**
   * Keeps only the shipments that lack one of these. Imported batches and fully returned ones are
   * left out.
   */
  lacks: oneOrMany(z.enum(['labels', 'signed_note'], 'lacks 只能是 labels 或 signed_note')),
  /** Keeps only the batches behind the reader's to-dos of these kinds. */
  duty: oneOrMany(
    z.enum(
      TODO_KINDS.filter((kind) => TODOS[kind].perBatch),
      '该待办类型不按批次计数',
    ),
  ),
};

/** Sorting by `due_date` uses the due date of the batch's order. */
const OUTBOUND_SORTS = ['batch_number', 'created_at', 'outbound_at', 'due_date'] as const;

export const outboundResourceQuery = resourceQuery(
  {
    ...outboundFilter,
    ...ignoredFilter,
    id: ids,
    order_id: blankAsAbsent(idField()),
    user_id: blankAsAbsent(idField()),
    owner_id: blankAsAbsent(idField()),
  },
  ['id', 'approval_status', ...OUTBOUND_SORTS],
);

export type BatchFilter = NonNullable<z.output<typeof outboundResourceQuery>['filter']>;
export const batchListQuery = pageQuery.extend({
  ...outboundFilter,
  ...sortingBy([...OUTBOUND_SORTS]),
});
