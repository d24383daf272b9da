// What the rules of money say, in BigInt, and with none of the product's own arithmetic.

export const fen = (yuan) => BigInt((yuan ?? '0').replace('.', ''));
export const yuan = (fen) =>
  fen < 0n ? `-${yuan(-fen)}` : `${fen / 100n}.${String(fen % 100n).padStart(2, '0')}`;
export const sum = (rows, value) => rows.reduce((total, row) => total + value(row), 0n);
export const atLeast = (floor, value) => (value < floor ? floor : value);

const NEVER = '9999';
const later = (day, days) => new Date(Date.parse(day) + days * 864e5).toISOString().slice(0, 10);
const until = (rows, end) => sum(rows, (row) => (row.day <= end && !row.voided ? row.fen : 0n));

/** Every amount, payment and allocation is `{ day, fen }`. */
export class ModelOrder {
  amounts = [];
  payments = [];
  allocations = [];
  terms = [];
  /** The day of each event that it has passed. */
  events: Record<string, string> = {};
  cancelled = false;
  closed = false;
  deleted = false;

  constructor(
    public id,
    public account,
  ) {}

  amount = (end = NEVER) => until(this.amounts, end);
  own = (end = NEVER) => until(this.payments, end);
  allocated = (end = NEVER) => until(this.allocations, end);
  paid = (end = NEVER) => this.own(end) + this.allocated(end);

  /** Whether no refund comes before its money, if this much is added on that day. */
  staysPaid = (day, fen) =>
    this.paid() + fen >= 0n &&
    [day, ...this.payments.map((payment) => payment.day)].every(
      (end) => end < day || this.own(end) + atLeast(0n, this.allocated(end)) + fen >= 0n,
    );

  /** The most that can be allocated to it. */
  room = () => atLeast(atLeast(0n, -this.allocated()), this.amount() - this.paid());

  /** The instalments that have fallen due by a day, each with its `fen`. */
  fallen(end) {
    const terms = this.terms.length ? this.terms : [{ percent: 100, after: 'last_shipment' }];
    const amount = this.amount(end);
    let left = amount;
    return terms
      .map(({ percent, after, days = 0, date }, index) => {
        const share = (amount * BigInt(Math.round(percent * 100))) / 10_000n;
        const fen = index === terms.length - 1 ? left : share;
        left -= fen;
        const day = date ?? (this.events[after] ? later(this.events[after], days) : NEVER);
        return { fen, day, isReminded: Boolean(date || days) };
      })
      .filter(({ day }) => day <= end);
  }

  due = (end) => atLeast(0n, sum(this.fallen(end), (one) => one.fen) - this.paid(end));

  isToCollect(today) {
    let owed = 0n;
    return this.fallen(today).some(
      ({ fen, isReminded }) => (owed += fen) > this.paid() && fen > 0n && isReminded,
    );
  }
}

/** A customer, or with a null id the orders that have none. */
export class ModelAccount {
  receipts = [];
  opening = 0n;
  hasOpening = false;

  constructor(
    public id,
    private everyOrder: ModelOrder[],
  ) {}

  get orders() {
    return this.everyOrder.filter((order) => order.account === this);
  }

  /** The receipts and orders' own payments that have not been voided. */
  get standing() {
    return [...this.receipts, ...this.orders.flatMap((order) => order.payments)].filter(
      (payment) => !payment.voided,
    );
  }

  loose = (end = NEVER) =>
    until(this.receipts, end) - sum(this.orders, (order) => order.allocated(end));
  credit = (end = NEVER) => this.loose(end) - this.opening;
  balance = (end = NEVER) =>
    this.opening + sum(this.orders, (order) => order.amount(end)) - until(this.standing, end);

  due(end) {
    const overpaid = sum(this.orders, (order) => atLeast(0n, order.paid(end) - order.amount(end)));
    return atLeast(0n, sum(this.orders, (order) => order.due(end)) - this.credit(end) - overpaid);
  }

  /** Whether a change would leave more spent than was received or prepaid, and more so than now. */
  wouldOverspend(loose, opening = this.opening) {
    const unspent = loose + atLeast(0n, -opening);
    return unspent < 0n && unspent < this.loose() + atLeast(0n, -this.opening);
  }
}
