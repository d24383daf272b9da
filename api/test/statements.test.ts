import fc from 'fast-check';
import { addDays } from '@contract';
import { checkEverything } from '@api/integrity/check';
import { moneyByMonth } from '@api/money/period-sums.queries';
import { useFactory } from './support/factory';
import { MoneyCommands } from './support/money-commands';
import { atLeast, fen, sum, yuan } from './support/money-model';
import { SEED, soak } from './support/soak';

const factory = useFactory();
const FIRST_DAY = '2031-01-20';
const EVER = { from: '2030-01-01', to: '2999-12-31' };
const model = new MoneyCommands(factory, FIRST_DAY);

const WEIGHTS = {
  ...{ create: 5, setAmount: 3, setTerms: 4, advance: 7, end: 2, delete: 2 },
  ...{ pay: 4, refund: 3, voidPayment: 4 },
  ...{ receive: 7, refundCredit: 3, allocate: 5, moveBack: 3, voidReceipt: 4, setOpening: 3 },
  ...{ move: 3, merge: 2, wait: 4 },
};

const draw = fc.record({
  name: fc.constantFrom(
    ...Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name)),
  ),
  order: fc.nat(),
  pick: fc.nat(),
  customer: fc.constantFrom('', ...[...'甲乙丙丁戊己庚辛'].map((name) => `${name}建设`)),
  amount: fc.oneof(
    { weight: 5, arbitrary: fc.bigInt({ min: 0n, max: 10n ** 7n }) },
    { weight: 1, arbitrary: fc.bigInt({ min: 0n, max: 10n ** 12n - 1n }) },
  ),
});

const inYuan = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([name, fen]) => [name, yuan(fen)]));
const during = (rows, { from, to }) => rows.filter(({ day }) => day >= from && day <= to);
const total = (rows) => sum(rows, (row) => row.fen);

/** Adjoining periods that cover all time, cut at drawn days. */
function periodsCutAt(seed) {
  const span = (Date.parse(model.today) - Date.parse(FIRST_DAY)) / 86_400_000;
  const offsets = fc.sample(fc.noBias(fc.integer({ min: -20, max: span })), { seed, numRuns: 4 });
  const ends = [...new Set(offsets.map((offset) => addDays(FIRST_DAY, offset)))].sort();
  return [...ends, EVER.to].map((to, index) => ({
    from: index ? addDays(ends[index - 1], 1) : EVER.from,
    to,
  }));
}

async function expectStatementsToChain(account, seed) {
  let opening = account.opening;
  for (const period of periodsCutAt(seed)) {
    const { rows, ...statement } = await factory.statement(account.id, period);
    const payments = during(account.standing, period);
    const ordered = sum(account.orders, (order) => total(during(order.amounts, period)));
    const paid = total(payments);
    const [closing, due] = [account.balance(period.to), account.due(period.to)];
    const not_yet_due = atLeast(0n, closing) - due;
    expect(statement).toMatchObject(inYuan({ opening, ordered, paid, closing, due, not_yet_due }));
    expect(not_yet_due >= 0n).toBe(true);
    expect(yuan(sum(rows, (row) => fen(row.ordered)))).toBe(yuan(ordered));
    expect(rows.flatMap((row) => row.paid ?? []).sort()).toEqual(
      payments.map((payment) => yuan(payment.fen)).sort(),
    );
    expect(rows.at(-1)?.balance ?? statement.opening).toBe(statement.closing);
    opening = closing;
  }
}

function lastPaymentOf({ standing }) {
  const received = standing.filter((payment) => payment.fen > 0n);
  const day = received
    .map((payment) => payment.day)
    .sort()
    .at(-1);
  return day
    ? { paid_on: day, amount: yuan(total(during(received, { from: day, to: day }))) }
    : null;
}

async function expectBooksToAgree(seed) {
  const { today, accounts, orders } = model;
  const { read } = factory.finance;
  const { results: balances, totals } = await read('reports/balances/');
  const dues = balances.map(({ due }) => Number(due));
  expect(dues).toEqual(dues.toSorted((a, b) => b - a));
  expect(totals.due).toBe(yuan(sum(accounts, (account) => account.due(today))));

  for (const account of accounts) {
    await expectStatementsToChain(account, seed);
    const due = account.due(today);
    const figures = inYuan({ balance: account.balance(), credit: account.credit(), due });
    const listed = balances.find(({ customer_id }) => customer_id === account.id);
    const unlisted = { ...inYuan({ balance: 0n, credit: 0n, due: 0n }), last_payment: null };
    expect(listed ?? unlisted).toMatchObject({ ...figures, last_payment: lastPaymentOf(account) });
    expect(Boolean(listed?.due_since)).toBe(due > 0n);
    if (!account.id) continue;
    const unpaid = account.orders.filter((order) => order.amount() > order.paid());
    expect(await read(`customers/${account.id}/money/`)).toMatchObject({
      ...figures,
      last_payment: lastPaymentOf(account),
      orders: unpaid.map((order) => ({ order_id: order.id, due: yuan(order.due(today)) })),
    });
  }
  for (const order of orders.filter(({ deleted }) => !deleted).slice(-12)) {
    const { amount, ...money } = await factory.money(order.id);
    expect({ amount: amount ?? '0.00', ...money }).toMatchObject(
      inYuan({ amount: order.amount(), paid: order.paid(), due: order.due(today) }),
    );
  }
  expect(new Set(await factory.ordersAwaiting(factory.finance, 'collectInstalment'))).toEqual(
    new Set(orders.filter((order) => order.isToCollect(today)).map(({ id }) => id)),
  );
  const problems = [];
  await checkEverything(factory.platform, (problem) => problems.push(problem));
  expect(problems).toEqual([]);
}

test('statements chain, and every balance, credit and due equals a model to the fen', async () => {
  await factory.moveClockTo(`${FIRST_DAY}T09:00:00+08:00`);
  const succeeded = new Set();
  const draws = fc.sample(fc.noBias(draw), { seed: SEED, numRuns: soak(400, 2000) });
  for (const [index, drawn] of draws.entries()) {
    const name = model.orders.length > 0 ? drawn.name : 'create';
    const recent = model.orders.slice(-8);
    if (await model[name](recent[drawn.order % recent.length], drawn)) succeeded.add(name);
    if (index % 80 === 79) await expectBooksToAgree(SEED + index);
  }
  expect([...succeeded].sort()).toEqual(Object.keys(WEIGHTS).sort());
  expect(model.voidsOfEarlierMonths).toBeGreaterThan(0);

  const payments = model.accounts.flatMap((account) => account.standing);
  const amounts = model.orders.flatMap((order) => order.amounts);
  const months = await moneyByMonth(factory.platform.database.read, EVER);
  for (const [column, rows] of Object.entries({ ordered: amounts, paid: payments })) {
    expect(String(sum(months, (month) => BigInt(month[column])))).toBe(String(total(rows)));
    for (const { month, [column]: figure } of months) {
      expect(figure).toBe(Number(total(rows.filter(({ day }) => day.startsWith(month)))));
    }
  }
  const report = await factory.finance.read(`reports/receipts/?${new URLSearchParams(EVER)}`);
  expect(report).toMatchObject({
    count: payments.length,
    totals: { amount: yuan(total(payments)) },
  });
}, 600_000);
