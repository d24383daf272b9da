import { Injectable } from '@nestjs/common';
import { dueSince, sumBy, yuanOf } from '@contract';
import type { CustomerMoney, OrderFigures, OrderMoney } from '@contract';
import { currentCustomerId } from '@api/customers/current-customer.queries';
import { MoneyEntryRow } from '@api/order-core/entities';
import { loadOrder } from '@api/order-core/read/load-orders';
import {
  MoneyEntries,
  loadMoneyEntries,
  loadMoneyOfOrders,
} from '@api/order-core/read/money-entries';
import { standingsOf } from '@api/order-core/read/money-sums.queries';
import { referenced } from '@api/order-core/read/order-record';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import { instantOf, selectByIds } from '@api/platform/database/rows';
import type { Actor } from '@api/users/actor';
import { Dues } from './dues';
import { ordersById, selectOpenings } from './dues.queries';
import { lastTermsOf } from './last-terms';
import { PaymentPresenter } from './payment-presenter';
import {
  authorsOf,
  orderName,
  presentAllocations,
  presentDue,
  presentHistory,
  presentInstalments,
  presentLastPayment,
} from './present-money';

const figuresOf = ({ amount, paid }: MoneyEntries) => ({
  amount: amount === null ? null : yuanOf(amount),
  paid: yuanOf(paid),
  outstanding: amount === null ? null : yuanOf(amount - paid),
});

const inYuan = ({ balance, credit, due }: Record<'balance' | 'credit' | 'due', number>) => ({
  balance: yuanOf(balance),
  credit: yuanOf(credit),
  due: yuanOf(due),
});

/** The money of an order, and of a customer. */
@Injectable()
export class MoneyReadsService {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
    private readonly dues: Dues,
    private readonly payments: PaymentPresenter,
  ) {}

  ofOrder(actor: Actor, id: number): Promise<OrderMoney> {
    return this.database.consistently(() => this.loadOrder(actor, id));
  }

  /** A customer that has been merged is answered by the one that remains. */
  ofCustomer(id: number): Promise<CustomerMoney> {
    return this.database.consistently(async () =>
      this.loadCustomer(await currentCustomerId(this.database.read, id)),
    );
  }

  /** The figures of those of the orders that exist. */
  async ofOrders(ids: number[]): Promise<OrderFigures[]> {
    const { read } = this.database;
    const orders = [...(await ordersById(read, ids)).values()].filter((order) => !order.deleted);
    const money = await loadMoneyOfOrders(read, ids);
    const dues = this.dues.of(await standingsOf(read, ids));
    return orders.map(({ order_id }) => ({
      order_id,
      ...figuresOf(money.get(order_id) ?? new MoneyEntries([])),
      due: presentDue(dues.find((one) => one.order_id === order_id)).due,
    }));
  }

  private async loadOrder(actor: Actor, id: number): Promise<OrderMoney> {
    const { read } = this.database;
    const { customer } = (await loadOrder(read, id)).parts;
    const entries = await loadMoneyEntries(read, id);
    const people = await authorsOf(read, entries.all);
    const [dues] = this.dues.of(await standingsOf(read, [id]));
    const receiptIds = entries.allocations.flatMap((entry) => entry.receipt_id ?? []);
    const voids = await selectByIds(read, MoneyEntryRow, 'reverses_id', receiptIds);
    return {
      ...figuresOf(entries),
      allocated: yuanOf(entries.allocated),
      ...presentDue(dues),
      instalments: dues?.terms ? presentInstalments(dues) : [],
      last_terms: customer ? await lastTermsOf(read, customer.id, id) : null,
      payments: await this.payments.ofOrder(actor, entries, people),
      allocations: presentAllocations(entries.allocations, voids, people),
      history: presentHistory(entries.amountChanges, people),
      customer: customer
        ? {
            id: customer.id,
            name: customer.name,
            ...inYuan(await this.dues.ofCustomer(customer.id)),
          }
        : null,
    };
  }

  private async loadCustomer(id: number): Promise<CustomerMoney> {
    const { read } = this.database;
    const figures = await this.dues.ofCustomer(id);
    const { balance, credit, due, unpaid, sums } = figures;
    const openings = await selectOpenings(read, [id]);
    const history = presentHistory(openings, await authorsOf(read, openings));
    const openedOn = openings[0] ? this.calendar.dayOf(openings[0].created_at) : null;
    const orders = await ordersById(
      read,
      unpaid.map((one) => one.order_id),
    );
    return {
      ...inYuan(figures),
      due_since: dueSince(due, unpaid, openedOn),
      overpaid: yuanOf(sumBy(unpaid, (one) => one.amount - one.paid) - credit - balance),
      last_payment: presentLastPayment(sums),
      opening_balance: history.at(-1)?.amount ?? null,
      opening_history: history,
      orders: unpaid.map((one) => {
        const order = referenced(orders, one.order_id);
        return {
          ...orderName(order),
          status: order.status,
          created_at: instantOf(order.created_at).toISOString(),
          amount: yuanOf(one.amount),
          paid: yuanOf(one.paid),
          outstanding: yuanOf(one.amount - one.paid),
          ...presentDue(one),
        };
      }),
      last_terms: await lastTermsOf(read, id),
    };
  }
}
