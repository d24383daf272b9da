import { Injectable } from '@nestjs/common';
import { NO_CUSTOMER, sumBy, yuanOf } from '@contract';
import type { BalanceQuery } from '@contract';
import type { CustomerBalance } from './earlier-answers';
import { Database } from '@api/platform/database/database';
import type { Asker } from '@api/platform/database/scan-queue';
import { pageOf } from '@api/platform/paged-lists';
import type { PagedRows, Window } from '@api/platform/paged-lists';
import { isMoneyInUse, paidOnDays, selectBalances } from './balances.queries';
import type { BalanceFound } from './balances.queries';

function figuresOf(customers: BalanceFound[]) {
  const ordered = sumBy(customers, (customer) => customer.ordered);
  const paid = sumBy(customers, (customer) => customer.paid);
  return { ordered: yuanOf(ordered), paid: yuanOf(paid), balance: yuanOf(ordered - paid) };
}

/** Lists customers by how much they have not paid. */
@Injectable()
export class BalancesService {
  constructor(private readonly database: Database) {}

  isInUse(): Promise<boolean> {
    return isMoneyInUse(this.database.read);
  }

  async find(filter: BalanceQuery, asker: Asker) {
    const customers = await selectBalances(this.database.scan('report', asker), filter);
    return { customers, totals: figuresOf(customers) };
  }

  async page(customers: BalanceFound[], window: Window): Promise<PagedRows<CustomerBalance>> {
    const { rows, total } = pageOf(customers, window);
    const days = new Set(rows.flatMap((row) => row.last_paid_on ?? []));
    const payments = await paidOnDays(this.database.scan('report', window), [...days]);
    const paidBy = new Map(payments.map((one) => [`${one.customer_id} ${one.day}`, one]));
    const present = (customer: BalanceFound): CustomerBalance => {
      const last = paidBy.get(`${customer.customer_id} ${customer.last_paid_on}`);
      return {
        customer_id: customer.customer_id,
        name: customer.name ?? NO_CUSTOMER,
        held: Boolean(customer.held),
        ...figuresOf([customer]),
        last_payment: last ? { paid_on: last.day, amount: yuanOf(last.paid) } : null,
      };
    };
    return { rows: rows.map(present), total };
  }
}
