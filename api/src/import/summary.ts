import { countDoors, fenOf, sumBy, yuanOf } from '@contract';
import type { ImportSummary, ImportTotals, PlannedDoor, TypeFigures } from '@contract';
import type { Judgement } from './judge';
import { storedOpening } from './judge-customers';
import type { JudgedCustomer } from './judge-customers';
import type { JudgedOrder } from './judge-orders';
import type { Employee } from './judge-staff';
import type { Workbook } from './stored';

// The preview: what will exist after the import, and the sums to check against the old books.

const named = ({ username, full_name }: Pick<Employee, 'username' | 'full_name'>) => ({
  username,
  full_name,
});

const yuanOrNull = (fen?: number | null) => (typeof fen === 'number' ? yuanOf(fen) : null);
const sumOf = (fen: (number | undefined)[]) => yuanOf(sumBy(fen, (one) => one ?? 0));
const sumOfYuan = (yuan: (string | undefined)[]) => sumOf(yuan.map((one) => fenOf(one ?? '0.00')));

function quantities(items: TypeFigures[], doors: PlannedDoor[]) {
  const types = [...new Set(items.map(({ type }) => type))].sort((a, b) => a.id - b.id);
  return {
    door_lines: doors.length,
    doors: countDoors(doors),
    types: types.map((type) => {
      const own = items.filter((item) => item.type === type);
      return {
        name: type.name,
        display_name: type.display_name,
        quantity: sumBy(own, (item) => item.quantity),
        inbound_quantity: sumBy(own, (item) => item.received),
        outbound_quantity: sumBy(own, (item) => item.shipped),
      };
    }),
  };
}

const listedTotals = ({ users, customers, orders, schedules }: Workbook): ImportTotals => ({
  users: users.length,
  customers: customers.length,
  orders: orders.length,
  ...quantities(
    orders.flatMap(({ lines }) => lines),
    [...schedules.values()].flatMap(({ lines }) => lines),
  ),
  amount: sumOfYuan(orders.map(({ details }) => details.amount)),
  paid: sumOfYuan(orders.map(({ details }) => details.paid)),
  opening_balance: sumOfYuan(customers.map((customer) => customer.opening_balance)),
});

const countNew = (records: { stored?: object }[]) => records.filter(({ stored }) => !stored).length;

export const addedTotals = ({ users, customers, orders }: Judgement): ImportTotals => ({
  users: countNew(users),
  customers: countNew(customers),
  orders: countNew(orders),
  ...quantities(
    orders.flatMap(({ planned, stored }) => (stored ? [] : planned.lines)),
    orders.flatMap(({ values }) => values.schedule?.lines ?? []),
  ),
  amount: sumOf(orders.map(({ values }) => values.amount)),
  paid: sumOf(orders.map(({ values }) => values.paid)),
  opening_balance: sumOf(customers.map(({ opening }) => opening)),
});

/** An order that is only now given its customer brings along what it already owes. */
function addedDebt({ values, stored }: JudgedOrder): number {
  const brought =
    stored && values.details.customer ? (stored.money.amount ?? 0) - stored.money.paid : 0;
  return brought + (values.amount ?? 0) - (values.paid ?? 0);
}

function customerRows({ customers, orders, staff }: Judgement): ImportSummary['customers'] {
  const debts = new Map<JudgedCustomer | undefined, number>();
  for (const order of orders)
    debts.set(order.customer, (debts.get(order.customer) ?? 0) + addedDebt(order));
  return customers.map((customer) => {
    const { row, name, stored, opening } = customer;
    const salesman = customer.salesman ?? (stored && staff.withId(stored.row.salesman_id));
    return {
      row,
      is_new: !stored,
      name,
      salesman: salesman ? named(salesman) : null,
      opening_balance: yuanOrNull(opening ?? storedOpening(stored)),
      balance: sumOf([stored?.balance, opening, debts.get(customer)]),
      imported_unpaid: sumOf([stored?.importedUnpaid, debts.get(customer)]),
    };
  });
}

function orderRow(order: JudgedOrder, importer?: Employee): ImportSummary['orders'][number] {
  const { planned, stored, values, customer } = order;
  const present = stored?.record.order;
  const { schedule } = values;
  const owner = values.owner?.employee ?? stored?.record.state.owner ?? importer;
  return {
    row: planned?.firstRow ?? null,
    is_new: !stored,
    legacy_number: present?.legacy_number ?? planned?.legacy_number ?? '',
    project_name: present?.project_name ?? values.details.project_name ?? '',
    customer: customer?.name ?? '',
    owner: named(owner ?? { username: '', full_name: '' }),
    owner_from: values.owner?.from ?? (stored ? 'stored' : 'importer'),
    amount: yuanOrNull(values.amount ?? stored?.money.amount),
    paid: sumOf([values.paid, stored?.money.paid]),
    door_count: schedule ? countDoors(schedule.lines) : (present?.door_count ?? null),
    needs_recount: schedule ? !schedule.placed : (present?.needs_recount ?? false),
  };
}

export function summaryOf(
  workbook: Workbook,
  judgement: Judgement,
  importerId: number,
): ImportSummary {
  const importer = judgement.staff.withId(importerId);
  return {
    users: judgement.users.map(({ row, stored, employee }) => ({
      row,
      is_new: !stored,
      ...named(employee),
      role_display_names: employee.roles.map((role) => role.display_name),
      namesake: stored ? undefined : judgement.staff.storedNamesake(employee)?.username,
    })),
    customers: customerRows(judgement),
    orders: judgement.orders.map((order) => orderRow(order, importer)),
    filled: judgement.filled,
    listed: listedTotals(workbook),
    added: addedTotals(judgement),
  };
}
