import { z } from 'zod';
import { keysOf, messageResponse } from '../common';
import { IMPORT_LABELS, IMPORT_LIST_NAMES } from './lists';

const importedOrder = z.object({
  legacy_number: z.string(),
  id: z.int(),
  order_number: z.string(),
});

const importDifference = z.object({
  /** An index into the request's rows. */
  row: z.int(),
  field: z.enum(keysOf(IMPORT_LABELS)),
  /**
   * The value that the order has, as staff read it. A quantity is the one that was first imported.
   */
  stored: z.string(),
});
export type ImportDifference = z.infer<typeof importDifference>;

/** `row` is an index into the list, and `field` is a key of that list's `fields`. */
const importCell = z.object({ list: z.enum(IMPORT_LIST_NAMES), row: z.int(), field: z.string() });
export type ImportCell = z.infer<typeof importCell>;

const leftCell = importCell.extend({
  /** What the record has, as staff read it. */
  stored: z.string(),
  /** Why the value is not stored, where the record has none of its own. */
  reason: z.string().optional(),
});
export type LeftCell = z.infer<typeof leftCell>;

/** A person who is only being imported has no id yet. */
const named = z.object({ username: z.string(), full_name: z.string() });

const importTotals = z.object({
  users: z.int(),
  customers: z.int(),
  orders: z.int(),
  door_lines: z.int(),
  doors: z.int(),
  types: z.array(
    z.object({
      name: z.string(),
      display_name: z.string(),
      quantity: z.int(),
      inbound_quantity: z.int(),
      outbound_quantity: z.int(),
    }),
  ),
  amount: z.string(),
  paid: z.string(),
  opening_balance: z.string(),
});
export type ImportTotals = z.infer<typeof importTotals>;

/** Each record that the workbook names, as it stands after the import. */
const importSummary = z.object({
  users: z.array(
    named.extend({
      row: z.int(),
      is_new: z.boolean(),
      role_display_names: z.array(z.string()),
      /** The username of a stored user who has this new one's full name, and may be the same person. */
      namesake: z.string().optional(),
    }),
  ),
  customers: z.array(
    z.object({
      /** This is null for a customer that only an order names. */
      row: z.int().nullable(),
      is_new: z.boolean(),
      name: z.string(),
      salesman: named.nullable(),
      opening_balance: z.string().nullable(),
      /** All that the customer owes: the opening balance, and what is unpaid of every order. */
      balance: z.string(),
      /** What its imported orders, these and earlier ones, had unpaid in the old books. */
      imported_unpaid: z.string(),
    }),
  ),
  orders: z.array(
    z.object({
      /** Its first row. This is null for an order that only door lines name. */
      row: z.int().nullable(),
      is_new: z.boolean(),
      legacy_number: z.string(),
      project_name: z.string(),
      customer: z.string(),
      owner: named,
      /** Which column named the owner. With `importer` none did, and `stored` leaves it as it is. */
      owner_from: z.enum(['owner', 'ordered_by', 'importer', 'stored']),
      amount: z.string().nullable(),
      paid: z.string(),
      door_count: z.int().nullable(),
      needs_recount: z.boolean(),
    }),
  ),
  /** Values that go into empty fields of stored records. A schedule is named by its first line. */
  filled: z.array(importCell),
  /** The sums of the workbook as it was sent, to check against the old books. */
  listed: importTotals,
  /** The sums of what this import stores. */
  added: importTotals,
});
export type ImportSummary = z.infer<typeof importSummary>;

export const importResponse = messageResponse.extend({
  /** This is empty in a dry run. */
  created: z.array(importedOrder),
  /** Orders whose old number was imported before. Only their empty fields are filled. */
  skipped: z.array(importedOrder.extend({ differences: z.array(importDifference) })),
  /** The new users with their first passwords, which no other answer ever holds. */
  users: z.array(
    named.extend({
      id: z.int(),
      department: z.string(),
      role_display_names: z.array(z.string()),
      password: z.string(),
    }),
  ),
  /** Values that are not stored, because the record has another or cannot take one. */
  left: z.array(leftCell),
  /** Only a dry run has this. */
  summary: importSummary.optional(),
});
export type ImportResult = z.infer<typeof importResponse>;

/** The stages of an import, in the order in which it goes through them. */
export const IMPORT_PHASE_LABELS = {
  checking: '核对数据',
  passwords: '生成初始密码',
  users: '存入员工',
  customers: '存入客户',
  orders: '存入订单和门窗明细',
} as const;

const importProgress = z.object({
  phase: z.enum(keysOf(IMPORT_PHASE_LABELS)),
  /** How many records of this phase are done, of how many. Both are 0 while checking. */
  done: z.int(),
  total: z.int(),
});
export type ImportProgress = z.infer<typeof importProgress>;

/** `progress` is null unless this server process is running an import for the person who asks. */
export const importProgressResponse = z.object({ progress: importProgress.nullable() });
export type ImportProgressResult = z.infer<typeof importProgressResponse>;
