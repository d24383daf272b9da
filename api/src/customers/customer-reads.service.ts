import { Injectable } from '@nestjs/common';
import { LIMITS, areSimilar, customerKey, onHand, stillOwed } from '@contract';
import type { CustomerEvent, CustomerLookup, CustomerQuery, OwedLine } from '@contract';
import { CustomerEventRow } from '@api/order-core/entities';
import { loadPeople } from '@api/order-core/read/load-orders';
import { OpenOrders } from '@api/order-core/read/open-orders';
import { Database } from '@api/platform/database/database';
import { selectByIds } from '@api/platform/database/rows';
import { compare, pageOf } from '@api/platform/paged-lists';
import type { Window } from '@api/platform/paged-lists';
import { currentCustomerId } from './current-customer.queries';
import { everyName, matchingCustomers, newestNamed } from './customers.queries';
import { presentCustomer, presentCustomers } from './present-customers';

@Injectable()
export class CustomerReadsService {
  constructor(
    private readonly database: Database,
    private readonly orders: OpenOrders,
  ) {}

  get(id: number) {
    return presentCustomer(this.database.read, id);
  }

  async current(id: number) {
    return this.get(await currentCustomerId(this.database.read, id));
  }

  /** Customers are sorted here, since neither database knows pinyin. */
  async list({ filter, sort: [field, direction] = ['id', 'ASC'] }: CustomerQuery, window: Window) {
    const { read } = this.database;
    const matching = await matchingCustomers(read, filter);
    if (field !== 'id') matching.sort((a, b) => compare(a[field], b[field]));
    if (direction === 'DESC') matching.reverse();
    const { rows, total } = pageOf(
      matching.map(({ id }) => id),
      window,
    );
    return { rows: await presentCustomers(read, rows), total };
  }

  async lookUp(name = ''): Promise<CustomerLookup> {
    const { read } = this.database;
    const typed = customerKey(name);
    const names = await everyName(read);
    const idsWhere = (isWanted: (key: string) => boolean) =>
      names.filter((one) => isWanted(one.search_name)).map((one) => one.customer_id);
    const firstFew = (ids: number[]) =>
      presentCustomers(read, [...new Set(ids)].slice(0, LIMITS.suggestions));
    const matched = idsWhere((key) => key === typed);
    const similar = idsWhere((key) => areSimilar(key, typed));
    const named = await newestNamed(read, name, LIMITS.suggestions);
    return {
      match: (await firstFew(matched))[0] ?? null,
      similar: await firstFew(similar.filter((id) => !matched.includes(id))),
      suggestions: await firstFew([...matched, ...named]),
    };
  }

  async history(id: number): Promise<CustomerEvent[]> {
    const { read } = this.database;
    await this.get(id);
    const events = await selectByIds(read, CustomerEventRow, 'customer_id', [id]);
    const people = await loadPeople(
      read,
      events.map((event) => event.user_id),
    );
    return events.reverse().flatMap(({ id, type, notes, user_id, created_at }) => {
      const actor = people.get(user_id);
      return actor ? { id, type, notes, actor, created_at: created_at.toISOString() } : [];
    });
  }

  async owed(id: number): Promise<OwedLine[]> {
    await this.get(id);
    const items = (await this.orders.all())
      .filter(({ order }) => order.customer_id === id && order.unfinished)
      .flatMap((record) => record.stock);
    const lines = new Map<number, OwedLine>();
    for (const item of items.filter((one) => stillOwed(one) > 0)) {
      const { product_type } = item;
      const line = lines.get(product_type.id) ?? { product_type, owed: 0, on_hand: 0 };
      line.owed += stillOwed(item);
      line.on_hand += onHand(item);
      lines.set(product_type.id, line);
    }
    return [...lines.values()].sort((a, b) => a.product_type.id - b.product_type.id);
  }
}
