import { Injectable } from '@nestjs/common';
import { can, mentionWaitsFor } from '@contract';
import type { Authority, TodoKind } from '@contract';
import { Dues } from '@api/money/dues';
import { OpenOrders } from '@api/order-core/read/open-orders';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import { ADMIN_ROLE, capabilitiesOf } from '@api/users/members';
import { todosOfOrder } from './order-todos';
import type { Todo } from './order-todos';
import { activeGrants } from './todos.queries';

const isFor = (person: Authority, { capability, ownerId = person.id }: Todo) =>
  ownerId === person.id && (!capability || can(person, capability));

/** Several questions on one order are one to-do, which has waited since the first. */
function withoutRepeats(oldestFirst: Todo[]): Todo[] {
  const listed = new Set<string>();
  return oldestFirst.filter(({ todoKind, order, batchId }) => {
    const key = `${todoKind} ${order.id} ${batchId}`;
    return !listed.has(key) && listed.add(key);
  });
}

/** Finds what waits for whom. Both the to-do counts and the `duty` filters use it, so the two agree. */
@Injectable()
export class WaitingTodos {
  private readonly todosByRecord = new WeakMap<OrderRecord, Todo[]>();

  constructor(
    private readonly database: Database,
    private readonly orders: OpenOrders,
    private readonly calendar: Calendar,
    private readonly dues: Dues,
  ) {}

  /** Everything that waits for this person, the longest wait first. */
  async of(person: Authority): Promise<Todo[]> {
    const isMine = can(person, 'orders.override')
      ? await this.adminsShare(person)
      : (todo: Todo) => isFor(person, todo);
    const today = this.calendar.today();
    const mine = (await this.orders.all())
      .flatMap((record) => this.todosOf(record))
      .concat(can(person, 'money.record') ? await this.instalments() : [])
      .filter((todo) => (!todo.afterDay || todo.afterDay < today) && isMine(todo))
      .sort((a, b) => a.since.getTime() - b.since.getTime());
    return withoutRepeats(mine);
  }

  /** The orders and the outbound batches behind this person's to-dos of these kinds. */
  async idsBehind(person: Authority, kinds: TodoKind[]) {
    const todos = (await this.of(person)).filter(({ todoKind }) => kinds.includes(todoKind));
    return {
      orders: [...new Set(todos.map(({ order }) => order.id))],
      batches: todos.flatMap(({ batchId }) => batchId ?? []),
    };
  }

  private todosOf(record: OrderRecord): Todo[] {
    const todos = this.todosByRecord.get(record) ?? todosOfOrder(record, this.calendar);
    this.todosByRecord.set(record, todos);
    return todos;
  }

  /** A retention falls due long after its order is over, so these are not among the open orders. */
  private async instalments(): Promise<Todo[]> {
    const kind = { todoKind: 'collectInstalment', capability: 'money.record' } as const;
    return (await this.dues.toCollect()).map((wait) => ({ ...kind, ...wait }));
  }

  /** An admin may do anything, but is asked only for what their other roles bring or nobody else can do. */
  private async adminsShare(admin: Authority): Promise<(todo: Todo) => boolean> {
    const grants = await activeGrants(this.database.read);
    const isActive = (userId: number) => grants.some(({ id }) => id === userId);
    const staff = grants
      .filter(({ name }) => name !== ADMIN_ROLE)
      .map((grant) => ({ id: grant.id, capabilities: capabilitiesOf([grant]) }));
    const ownRoles = staff.filter(({ id }) => id === admin.id);
    return (todo) =>
      todo.mention
        ? mentionWaitsFor(admin, todo.mention, isActive)
        : ownRoles.some((role) => isFor(role, todo)) ||
          !staff.some((person) => isFor(person, todo));
  }
}
