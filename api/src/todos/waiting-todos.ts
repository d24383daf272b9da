import { Injectable } from '@nestjs/common';
import { can, mentionWaitsFor } from '@contract';
import type { Authority, TodoKind } from '@contract';
import { OpenOrders } from '@api/order-core/read/open-orders';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { Database } from '@api/platform/database/database';
import { ADMIN_ROLE, capabilitiesOf } from '@api/users/members';
import { waitingWork } from './order-todos';
import type { Work } from './order-todos';
import { activeGrants } from './todos.queries';

const isFor = (person: Authority, { capability, ownerId = person.id }: Work) =>
  ownerId === person.id && (!capability || can(person, capability));

/** Several questions on one order are one to-do, which has waited since the first. */
function withoutRepeats(oldestFirst: Work[]): Work[] {
  const listed = new Set<string>();
  return oldestFirst.filter(({ duty, order, batchId }) => {
    const key = `${duty} ${order.id} ${batchId}`;
    return !listed.has(key) && listed.add(key);
  });
}

/** What waits for whom. The to-dos count it and the `duty` filters list it, so the two agree. */
@Injectable()
export class Duties {
  private readonly workOf = new WeakMap<OrderRecord, Work[]>();

  constructor(
    private readonly database: Database,
    private readonly orders: OpenOrders,
  ) {}

  /** Everything that waits for this person, the longest wait first. */
  async of(person: Authority): Promise<Work[]> {
    const isMine = can(person, 'orders.override')
      ? await this.adminsShare(person)
      : (work: Work) => isFor(person, work);
    const mine = (await this.orders.all())
      .flatMap((record) => this.workOn(record))
      .filter(isMine)
      .sort((a, b) => a.since.getTime() - b.since.getTime());
    return withoutRepeats(mine);
  }

  /** The orders and the outbound batches behind this person's to-dos of these kinds. */
  async idsBehind(person: Authority, kinds: TodoKind[]) {
    const work = (await this.of(person)).filter(({ duty }) => kinds.includes(duty));
    return {
      orders: [...new Set(work.map(({ order }) => order.id))],
      batches: work.flatMap(({ batchId }) => batchId ?? []),
    };
  }

  private workOn(record: OrderRecord): Work[] {
    const work = this.workOf.get(record) ?? waitingWork(record);
    this.workOf.set(record, work);
    return work;
  }

  /** An admin may do anything, but is asked only for what their other roles bring or nobody else can do. */
  private async adminsShare(admin: Authority): Promise<(work: Work) => boolean> {
    const grants = await activeGrants(this.database.read);
    const isActive = (userId: number) => grants.some(({ id }) => id === userId);
    const staff = grants
      .filter(({ name }) => name !== ADMIN_ROLE)
      .map((grant) => ({ id: grant.id, capabilities: capabilitiesOf([grant]) }));
    const ownRoles = staff.filter(({ id }) => id === admin.id);
    return (work) =>
      work.mention
        ? mentionWaitsFor(admin, work.mention, isActive)
        : ownRoles.some((role) => isFor(role, work)) ||
          !staff.some((person) => isFor(person, work));
  }
}
