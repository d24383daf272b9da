import { Injectable } from '@nestjs/common';
import { customerDue, needsReminder, orderDues } from '@contract';
import type { OrderDues } from '@contract';
import { OrderRow } from '@api/order-core/entities';
import { balanceOf, loadSums } from '@api/order-core/read/money-sums.queries';
import type { Standing } from '@api/order-core/read/money-sums.queries';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import { selectByIds } from '@api/platform/database/rows';
import { ofCustomer, selectUnpaid, unpaidWithTerms } from './dues.queries';

export type OrderWithDues = Standing & OrderDues;

/** Works out what has fallen due. It reads only unpaid orders, and never settled history. */
@Injectable()
export class Dues {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
  ) {}

  of(standings: Standing[], day = this.calendar.today()): OrderWithDues[] {
    const dayOf = (at: Date | null) => (at ? this.calendar.dayOf(at) : undefined);
    return standings.map((standing) => {
      const events = {
        placement: dayOf(standing.placed_at),
        first_shipment: dayOf(standing.first_shipped_at),
        last_shipment: dayOf(standing.last_shipped_at),
      };
      const terms = standing.terms ?? [];
      return { ...standing, ...orderDues({ ...standing, terms, events }, day) };
    });
  }

  async ofCustomer(id: number) {
    const { read } = this.database;
    const sums = await loadSums(read, id);
    const unpaid = this.of(await selectUnpaid(read, ofCustomer(id)));
    const balance = balanceOf(sums);
    return { balance, credit: sums.credit, due: customerDue(balance, unpaid), unpaid, sums };
  }

  /** The orders on which an instalment with a date or a delay has fallen due unpaid, and since when. */
  async toCollect(): Promise<{ order: OrderRow; since: Date }[]> {
    const { read } = this.database;
    const reminded = (await unpaidWithTerms(read)).filter(({ terms }) =>
      terms?.some(needsReminder),
    );
    const sinceByOrder = new Map<number, string>();
    for (const { order_id, instalments } of this.of(reminded)) {
      const [since] = instalments
        .filter((one) => one.hasFallen && one.unpaid > 0 && needsReminder(one.instalment))
        .map((one) => one.dueOn)
        .sort();
      if (since) sinceByOrder.set(order_id, since);
    }
    const orders = await selectByIds(read, OrderRow, 'id', [...sinceByOrder.keys()]);
    return orders.map((order) => ({
      order,
      since: this.calendar.startOf(sinceByOrder.get(order.id) ?? ''),
    }));
  }
}
