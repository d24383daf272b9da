import { Injectable } from '@nestjs/common';
import { DUTIES, OWN_WORK_LINKS, WORKFLOW, can, keysOf } from '../../contract';
import type { Authority, Duty, DutyGroup, Todos } from '../../contract';
import type { OrderRecord } from '../order-core/read/order-record';
import { Database } from '../platform/database/database';
import { ADMIN_ROLE, capabilitiesOf } from '../users/directory';
import { OpenOrders } from '../order-core/read/open-orders';
import { activeGrants } from './todos.queries';
import { waitingWork } from './waiting-work';
import type { Work } from './waiting-work';

const ITEMS_PER_GROUP = 5;

const isFor = (person: Authority, { duty, ownerId = person.id }: Work) =>
  ownerId === person.id && can(person, WORKFLOW[duty].capability);

function groupOf(person: Authority, kind: Duty, oldestFirst: Work[]): DutyGroup[] {
  const items = oldestFirst.slice(0, ITEMS_PER_GROUP).map(({ order, since }) => ({
    order_id: order.id,
    order_number: order.order_number,
    project_name: order.project_name,
    since: since.toISOString(),
  }));
  const [oldest] = items;
  const { label, link: wideLink } = DUTIES[kind];
  const isOwn = oldestFirst.every(({ ownerId }) => ownerId === person.id);
  const link = (isOwn && OWN_WORK_LINKS[kind]?.(person.id)) || wideLink;
  return oldest
    ? [{ kind, label, link, count: oldestFirst.length, oldest_at: oldest.since, items }]
    : [];
}

@Injectable()
export class TodosService {
  private readonly workOf = new WeakMap<OrderRecord, Work[]>();

  constructor(
    private readonly database: Database,
    private readonly orders: OpenOrders,
  ) {}

  async of(actor: Authority): Promise<Todos> {
    const isMine = can(actor, 'orders.override')
      ? await this.adminsShare(actor)
      : (work: Work) => isFor(actor, work);
    const mine = (await this.orders.all())
      .flatMap((record) => this.workOn(record))
      .filter(isMine)
      .sort((a, b) => a.since.getTime() - b.since.getTime());
    const groups = keysOf(DUTIES)
      .flatMap((kind) =>
        groupOf(
          actor,
          kind,
          mine.filter(({ duty }) => duty === kind),
        ),
      )
      .sort((a, b) => a.oldest_at.localeCompare(b.oldest_at));
    return { total: mine.length, groups };
  }

  private workOn(record: OrderRecord): Work[] {
    const work = this.workOf.get(record) ?? waitingWork(record);
    this.workOf.set(record, work);
    return work;
  }

  /** An admin may do anything, but is asked only for what their other roles bring or nobody else can do. */
  private async adminsShare(admin: Authority): Promise<(work: Work) => boolean> {
    const staff = (await activeGrants(this.database.read))
      .filter(({ name }) => name !== ADMIN_ROLE)
      .map((grant) => ({ id: grant.id, capabilities: capabilitiesOf([grant]) }));
    const ownRoles = staff.filter(({ id }) => id === admin.id);
    return (work) =>
      ownRoles.some((role) => isFor(role, work)) || !staff.some((person) => isFor(person, work));
  }
}
