import { Injectable } from '@nestjs/common';
import { TODOS, TODO_KINDS, ORDER_LIST, todoLink } from '@contract';
import type { Authority, TodoKind, TodoGroup, Todos } from '@contract';
import type { Todo } from './order-todos';
import { WaitingTodos } from './waiting-todos';

const ITEMS_PER_GROUP = 5;

function groupOf(kind: TodoKind, oldestFirst: Todo[]): TodoGroup[] {
  const todos = oldestFirst.filter(({ todoKind }) => todoKind === kind);
  const items = todos.slice(0, ITEMS_PER_GROUP).map(({ order, since }) => ({
    order_id: order.id,
    order_number: order.order_number,
    project_name: order.project_name,
    since: since.toISOString(),
  }));
  const [oldest] = items;
  const { label, page, isOptional: optional = false } = TODOS[kind];
  const listing = { kind, label, page, optional, link: todoLink(page, [kind]) };
  return oldest ? [{ ...listing, count: todos.length, oldest_at: oldest.since, items }] : [];
}

@Injectable()
export class TodosService {
  constructor(private readonly todos: WaitingTodos) {}

  async of(actor: Authority): Promise<Todos> {
    const mine = await this.todos.of(actor);
    const groups = TODO_KINDS.flatMap((kind) => groupOf(kind, mine)).sort((a, b) =>
      a.oldest_at.localeCompare(b.oldest_at),
    );
    const inOrderList = mine.filter(({ todoKind }) => TODOS[todoKind].page === ORDER_LIST);
    const order_list_count = new Set(inOrderList.map(({ order }) => order.id)).size;
    return { total: mine.length, order_list_count, groups };
  }
}
