import { Injectable } from '@nestjs/common';
import { sumBy, yuanOf } from '@contract';
import type { CustomerReceipt, ReceiptReportQuery } from '@contract';
import { currentCustomerId } from '@api/customers/current-customer.queries';
import { MoneyEntryRow } from '@api/order-core/entities';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import { selectByIds } from '@api/platform/database/rows';
import type { Asker } from '@api/platform/database/scan-queue';
import type { Window } from '@api/platform/paged-lists';
import type { Actor } from '@api/users/actor';
import { paymentNotFound } from './payment-details';
import { PaymentPresenter } from './payment-presenter';
import {
  accountsUsed,
  pageOfReceipts,
  receiptsMatching,
  receiptsOfCustomer,
  totalsByAccount,
} from './receipts.queries';

/** Lists what came in and went out, whether it was recorded on a customer or on an order. */
@Injectable()
export class ReceiptsService {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
    private readonly presenter: PaymentPresenter,
  ) {}

  one(actor: Actor, id: number): Promise<CustomerReceipt> {
    return this.database.consistently(async () => {
      const found = await selectByIds(this.database.read, MoneyEntryRow, 'id', [id]);
      const [receipt] = await this.presenter.receipts(actor, found);
      if (!receipt) throw paymentNotFound();
      return receipt;
    });
  }

  async ofCustomer(actor: Actor, id: number, window: Window) {
    const { read } = this.database;
    const { rows, total } = await receiptsOfCustomer(
      read,
      await currentCustomerId(read, id),
      window,
    );
    return { rows: await this.presenter.receipts(actor, rows), total };
  }

  accounts(asker: Asker): Promise<string[]> {
    return accountsUsed(this.database.scan('search', asker));
  }

  /** The report 收款流水: its period and totals, and a way to read any page of it. */
  async report(actor: Actor, filter: ReceiptReportQuery, asker: Asker) {
    const period = this.calendar.period(filter);
    const scan = this.database.scan('report', asker);
    const matching = receiptsMatching(filter, period);
    const accounts = await totalsByAccount(scan, matching);
    const amount = sumBy(accounts, (one) => one.amount);
    const received = sumBy(accounts, (one) => one.received);
    return {
      from: period.from,
      to: period.to,
      totals: {
        amount: yuanOf(amount),
        received: yuanOf(received),
        refunded: yuanOf(received - amount),
        accounts: accounts.map((one) => ({
          account: one.account,
          count: Number(one.count),
          amount: yuanOf(one.amount),
        })),
      },
      page: async (window: Window) => ({
        rows: await this.presenter.receipts(actor, await pageOfReceipts(scan, matching, window)),
        total: sumBy(accounts, (one) => Number(one.count)),
      }),
    };
  }
}
