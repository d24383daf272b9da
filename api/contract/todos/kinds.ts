import { keysOf } from '../common';
import { ORDER_LIST } from '../order-core';
import type { TodoListing } from '../order-core';
import { WORKFLOW } from '../workflow';
import type { TodoAction } from '../workflow';

const STEP_TODOS = Object.fromEntries(
  Object.entries(WORKFLOW).flatMap(([action, { todo }]) => (todo ? [[action, todo]] : [])),
) as Record<TodoAction, TodoListing>;

/** These come from mentions, and so have no row in the workflow table. */
const MENTION_TODOS = {
  reply: { label: '待回复的留言', page: ORDER_LIST },
  readApproval: { label: '已通过的变更申请', page: ORDER_LIST },
} satisfies Record<string, TodoListing>;

/** These arise when a date passes, and so are not steps of the workflow table. */
const DATED_TODOS = {
  renewExpectedDate: { label: '预计完工已过的订单', page: '/workshop' },
  collectInstalment: { label: '款项到期未收的订单', page: ORDER_LIST },
} satisfies Record<string, TodoListing>;

export type TodoKind = TodoAction | keyof typeof MENTION_TODOS | keyof typeof DATED_TODOS;

/** Every kind of to-do. One that is named after a step of the workflow waits for that step. */
export const TODOS: Record<TodoKind, TodoListing> = {
  ...STEP_TODOS,
  ...MENTION_TODOS,
  ...DATED_TODOS,
};
export const TODO_KINDS = keysOf(TODOS);
