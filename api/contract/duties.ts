import { ORDER_LIST } from './steps/step';
import type { TodoListing } from './steps/step';
import { keysOf } from './text';
import { WORKFLOW } from './workflow';
import type { TodoAction } from './workflow';

const STEP_TODOS = Object.fromEntries(
  Object.entries(WORKFLOW).flatMap(([action, { todo }]) => (todo ? [[action, todo]] : [])),
) as Record<TodoAction, TodoListing>;

/** These come from mentions, and so have no row in the workflow table. */
const MENTION_TODOS = {
  reply: { label: '待回复的留言', page: ORDER_LIST },
  readApproval: { label: '已通过的变更申请', page: ORDER_LIST },
} satisfies Record<string, TodoListing>;

export type TodoKind = TodoAction | keyof typeof MENTION_TODOS;

/** Every kind of to-do. One that is named after a step of the workflow waits for that step. */
export const TODOS: Record<TodoKind, TodoListing> = { ...STEP_TODOS, ...MENTION_TODOS };
export const TODO_KINDS = keysOf(TODOS);

/** The address that lists exactly the reader's to-dos of these kinds, all of them on that page. */
export const todoLink = (page: string, duties: TodoKind[]): string =>
  page === ORDER_LIST
    ? `${page}?filter=${encodeURIComponent(JSON.stringify({ duty: duties }))}`
    : `${page}?duty=${duties.join()}`;
