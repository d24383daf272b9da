import { Injectable } from '@nestjs/common';
import {
  LIMITS,
  MOVEMENT_KIND,
  NO_CUSTOMER,
  customerDue,
  describeQuantities,
  sumBy,
  yuanOf,
} from '@contract';
import type { Statement, StatementQuery, StatementRow } from '@contract';
import { CustomerRow, NO_CUSTOMER_ID } from '@api/order-core/entities';
import { labelOf } from '@api/order-core/read/money-entries';
import { balanceOf, loadSums, standingsOf } from '@api/order-core/read/money-sums.queries';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import { instantOf, selectByIds } from '@api/platform/database/rows';
import type { Asker } from '@api/platform/database/scan-queue';
import { badField, notFound } from '@api/platform/refusal';
import { Dues } from './dues';
import { CHANGED_AMOUNT } from './present-money';
import { growthAfter, perhapsUnpaidOn, selectEntries, selectGoods } from './statement.queries';
import type { EntryFound, Found, GoodsFound } from './statement.queries';

/** A statement's row before it is sorted and given its running balance. */
interface Line {
  row: Omit<StatementRow, 'balance'>;
  enteredAt: Date;
  /** What it adds to the balance. */
  fen: number;
}

const blankRow = ({ order_id, order_number, project_name, deleted }: Found) => ({
  order_id,
  order_number: order_number ?? '',
  project_name: project_name ?? '',
  deleted: Boolean(deleted),
  ordered: null,
  paid: null,
  quantity: null,
  batch_number: '',
  goods: '',
  notes: '',
});

const moneyLine = (entry: EntryFound): Line => ({
  row: {
    ...blankRow(entry),
    kind: entry.kind,
    label: entry.is_change ? CHANGED_AMOUNT : labelOf(entry),
    date: entry.day,
    ...(entry.paid ? { paid: yuanOf(entry.paid) } : { ordered: yuanOf(entry.ordered) }),
    notes: entry.notes,
  },
  enteredAt: instantOf(entry.created_at),
  fen: entry.ordered - entry.paid,
});

const inOrder = (a: Line, b: Line) =>
  a.row.date.localeCompare(b.row.date) || Number(a.enteredAt) - Number(b.enteredAt);

/** The statement (对账单) of a customer, or of the orders that have none. */
@Injectable()
export class StatementService {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
    private readonly dues: Dues,
  ) {}

  async of(id: number | null, query: StatementQuery, asker: Asker): Promise<Statement> {
    const period = this.calendar.period(query);
    const scan = this.database.scan('report', asker);
    const customer = await this.customer(id);
    const customerId = id ?? NO_CUSTOMER_ID;
    const entries = await selectEntries(scan, customerId, period);
    const goods = await selectGoods(scan, customerId, period);
    if (entries.length + goods.length > LIMITS.statementRows) {
      throw badField('from', `这段时间的记录超过 ${LIMITS.statementRows} 条，请缩短对账期间`);
    }

    // It is worked out backwards from today's balance, so that earlier years need not be read.
    const closing =
      balanceOf(await loadSums(scan, customerId)) -
      (await growthAfter(scan, customerId, period.to));
    const opening = closing - sumBy(entries, (entry) => entry.ordered - entry.paid);
    const unpaid = await perhapsUnpaidOn(scan, customerId, period.to);
    const due = customerDue(
      closing,
      this.dues.of(await standingsOf(scan, unpaid, period.to), period.to),
    );

    let balance = opening;
    const rows = [...entries.map(moneyLine), ...this.goodsLines(goods)]
      .sort(inOrder)
      .map(({ row, fen }) => ({ ...row, balance: yuanOf((balance += fen)) }));
    return {
      customer,
      from: period.from,
      to: period.to,
      opening: yuanOf(opening),
      ordered: yuanOf(sumBy(entries, (entry) => entry.ordered)),
      paid: yuanOf(sumBy(entries, (entry) => entry.paid)),
      closing: yuanOf(closing),
      due: yuanOf(due),
      not_yet_due: yuanOf(Math.max(0, closing) - due),
      rows,
    };
  }

  private async customer(id: number | null): Promise<Statement['customer']> {
    if (id === null) return { id, name: NO_CUSTOMER, contact: '' };
    const [customer] = await selectByIds(this.database.read, CustomerRow, 'id', [id]);
    if (!customer) throw notFound('客户不存在，或已并入其他客户');
    return { id, name: customer.name, contact: customer.contact };
  }

  /** One line for each shipment or return, with all of its types. */
  private goodsLines(goods: GoodsFound[]): Line[] {
    const trucks = new Map<string, [GoodsFound, ...GoodsFound[]]>();
    for (const type of goods) {
      const key = `${type.batch_id} ${type.kind} ${Number(instantOf(type.created_at))}`;
      const truck = trucks.get(key);
      if (truck) truck.push(type);
      else trucks.set(key, [type]);
    }
    return [...trucks.values()].map((types) => {
      const [first] = types;
      const enteredAt = instantOf(first.created_at);
      const row: Line['row'] = {
        ...blankRow(first),
        kind: first.kind === 'return' ? 'return' : 'shipment',
        label: MOVEMENT_KIND[first.kind].label,
        date: this.calendar.dayOf(enteredAt),
        quantity: sumBy(types, (type) => type.quantity),
        batch_number: first.batch_number,
        goods: describeQuantities(types),
      };
      return { row, enteredAt, fen: 0 };
    });
  }
}
