import { Injectable } from '@nestjs/common';
import { NO_CUSTOMER, customerDue, dueSince, sumBy, yuanOf } from '@contract';
import type { BalanceQuery, CustomerBalance, OrderDues } from '@contract';
import { balanceOf } from '@api/order-core/read/money-sums.queries';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import { allOf } from '@api/platform/database/rows';
import type { Reader, Sql } from '@api/platform/database/rows';
import type { Asker } from '@api/platform/database/scan-queue';
import { pageOf } from '@api/platform/paged-lists';
import type { Window } from '@api/platform/paged-lists';
import {
  activeIn,
  customersMatching,
  isMoneyInUse,
  selectDebtors,
  selectNamedSums,
  selectOthers,
  selectTotals,
} from './balances.queries';
import { Dues } from './dues';
import { selectOpenings, selectUnpaid } from './dues.queries';
import { presentLastPayment } from './present-money';

interface Listed {
  customer_id: number;
  due: number;
  unpaid: OrderDues[];
}

const figuresOf = (sums: Parameters<typeof balanceOf>[0], due: number) => ({
  opening: yuanOf(sums.opening),
  ordered: yuanOf(sums.ordered),
  paid: yuanOf(sums.paid),
  balance: yuanOf(balanceOf(sums)),
  due: yuanOf(due),
});

/** Lists customers by what is due, and then by their balance. */
@Injectable()
export class BalancesService {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
    private readonly dues: Dues,
  ) {}

  isInUse(): Promise<boolean> {
    return isMoneyInUse(this.database.read);
  }

  /** The totals, and a way to read any page. */
  async find(filter: BalanceQuery, asker: Asker) {
    const scan = this.database.scan('report', asker);
    const from = filter.active_since;
    const matching = allOf([
      customersMatching(filter),
      from !== undefined && activeIn(this.calendar.period({ from, to: from })),
    ]);
    const totals = await selectTotals(scan, matching);
    const debtors = await this.debtors(scan, matching);
    const page = async (window: Window) => {
      const { rows } = pageOf(debtors, window);
      const offset = Math.max(0, window.offset - debtors.length);
      const limit = window.limit - rows.length;
      const others = limit ? await selectOthers(scan, matching, { ...window, offset, limit }) : [];
      const listed = [...rows, ...others.map((one) => ({ ...one, due: 0, unpaid: [] }))];
      return { rows: await this.present(scan, listed), total: Number(totals.count) };
    };
    const due = sumBy(debtors, (debtor) => debtor.due);
    return { totals: figuresOf(totals, due), page };
  }

  private async debtors(scan: Reader, matching: Sql): Promise<Listed[]> {
    const debtors = new Map<number, { balance: number; unpaid: OrderDues[] }>();
    for (const { customer_id, balance } of await selectDebtors(scan, matching))
      debtors.set(customer_id, { balance, unpaid: [] });
    for (const order of this.dues.of(await selectUnpaid(scan, matching)))
      debtors.get(order.customer_id)?.unpaid.push(order);
    return [...debtors]
      .map(([customer_id, one]) => ({
        customer_id,
        ...one,
        due: customerDue(one.balance, one.unpaid),
      }))
      .sort((a, b) => b.due - a.due || b.balance - a.balance || a.customer_id - b.customer_id);
  }

  private async present(scan: Reader, listed: Listed[]): Promise<CustomerBalance[]> {
    const ids = listed.map((one) => one.customer_id);
    const found = new Map((await selectNamedSums(scan, ids)).map((one) => [one.customer_id, one]));
    const openings = await selectOpenings(scan, ids);
    return listed.flatMap(({ customer_id, due, unpaid }) => {
      const sums = found.get(customer_id);
      if (!sums) return [];
      const opened = openings.find((entry) => entry.customer_id === customer_id);
      return {
        customer_id: customer_id || null,
        name: sums.name ?? NO_CUSTOMER,
        held: Boolean(sums.held),
        ...figuresOf(sums, due),
        credit: yuanOf(sums.credit),
        due_since: dueSince(due, unpaid, opened ? this.calendar.dayOf(opened.created_at) : null),
        last_payment: presentLastPayment(sums),
      };
    });
  }
}
