import { customerKey, displayName, fenOf, formatYuan, sumBy, yuanOf } from '@contract';
import type { ImportCustomer } from '@contract';
import { clearedOnPurpose } from './findings';
import type { Findings } from './findings';
import type { Employee, Staff } from './judge-staff';
import type { Stored, StoredCustomer } from './stored';

const CUSTOMER_TEXTS = ['contact', 'delivery_address', 'notes'] as const;

/** A customer that the workbook names, with what is to be stored for it. */
export interface JudgedCustomer {
  /** This is null for a customer that only an order names. */
  row: number | null;
  name: string;
  stored?: StoredCustomer;
  texts: Partial<Record<(typeof CUSTOMER_TEXTS)[number], string>>;
  salesman?: Employee;
  /** In fen. */
  opening?: number;
}

/** Leads every spelling and former name of a customer to one `JudgedCustomer`. */
export class Customers {
  /** A stored customer is kept under its id, and a new one under the key of its name. */
  private readonly judged = new Map<number | string, JudgedCustomer>();

  constructor(private readonly stored: Stored) {}

  get all(): JudgedCustomer[] {
    return [...this.judged.values()];
  }

  idOf(name: string): number | undefined {
    return this.stored.customerIds.get(customerKey(name));
  }

  named(name: string): JudgedCustomer {
    return this.under(this.idOf(name) ?? customerKey(name), name);
  }

  withId(id: number): JudgedCustomer {
    return this.under(id, '');
  }

  private under(key: number | string, name: string): JudgedCustomer {
    const stored = typeof key === 'number' ? this.stored.customers.get(key) : undefined;
    const customer = this.judged.get(key) ?? {
      row: null,
      name: stored?.row.name ?? name,
      stored,
      texts: {},
    };
    this.judged.set(key, customer);
    return customer;
  }
}

export const storedOpening = (stored?: StoredCustomer): number | undefined =>
  stored?.openings.length ? sumBy(stored.openings, (fen) => fen) : undefined;

function openingFor({ stored }: JudgedCustomer, yuan: string, row: number, findings: Findings) {
  const [given, present] = [fenOf(yuan), storedOpening(stored)];
  // A 0 stores nothing, and a balance that finance has corrected since is no difference.
  if (given === (present ?? 0) || given === stored?.openings[0]) return undefined;
  const cell = { list: 'customers', row, field: 'opening_balance' } as const;
  const shown = present === undefined ? '' : formatYuan(yuanOf(present));
  return !stored || findings.offer(cell, shown) ? given : undefined;
}

function salesmanFor(
  { stored }: JudgedCustomer,
  typed: string,
  row: number,
  { staff, findings }: { staff: Staff; findings: Findings },
) {
  const cell = { list: 'customers', row, field: 'salesman' } as const;
  const presentId = stored?.row.salesman_id;
  if (presentId) {
    const present = staff.withId(presentId);
    if (!staff.couldMean(typed, presentId))
      findings.leave(cell, present ? displayName(present) : '已删除的用户');
    return undefined;
  }
  const obstacle = stored && clearedOnPurpose(stored.row, 'salesman_id');
  if (obstacle) {
    findings.leave(cell, '', obstacle);
    return undefined;
  }
  const { employee, fault } = staff.active(typed);
  if (!employee) findings.refuse(cell, fault);
  else if (stored) findings.offer(cell, '');
  return employee;
}

export function judgeCustomers(
  rows: ImportCustomer[],
  context: { stored: Stored; staff: Staff; findings: Findings },
): Customers {
  const { findings } = context;
  const customers = new Customers(context.stored);
  rows.forEach(({ name, salesman, opening_balance, ...given }, row) => {
    const place = { list: 'customers', row } as const;
    const customer = customers.named(name);
    if (customer.row !== null) {
      const message = `与前面的一行是同一个客户“${customer.name}”（曾用名也算）`;
      return findings.refuse({ ...place, field: 'name' }, message);
    }
    const { stored } = customer;
    customer.row = row;
    customer.texts = stored ? findings.fillTexts(place, CUSTOMER_TEXTS, given, stored.row) : given;
    if (salesman) customer.salesman = salesmanFor(customer, salesman, row, context);
    if (opening_balance) customer.opening = openingFor(customer, opening_balance, row, findings);
  });
  return customers;
}
