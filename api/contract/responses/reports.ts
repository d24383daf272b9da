import { z } from 'zod';
import { IMPORT_LABELS } from '../inputs/import';
import { TODOS } from '../duties';
import { MOVEMENT_KINDS } from '../movements';
import { keysOf } from '../text';
import { outboundDecisionResponse } from './batches';
import { instant, messageResponse, pageResponse, personResponse } from './common';

/** The customer's present name, so that a report can be summed by it. */
const customerName = { customer_id: z.int().nullable(), customer: z.string() };
const orderName = { order_id: z.int(), order_number: z.string(), project_name: z.string() };
const typeName = { product_type_name: z.string(), product_type_label: z.string() };

/** closing = opening + inbound − outbound + adjustment */
export const ledgerTotalResponse = z.object({
  ...typeName,
  opening: z.int(),
  inbound: z.int(),
  outbound: z.int(),
  adjustment: z.int(),
  closing: z.int(),
});
export type LedgerTotal = z.infer<typeof ledgerTotalResponse>;

const ledgerLineResponse = ledgerTotalResponse.extend({
  ...orderName,
  ...customerName,
  deleted: z.boolean(),
  /** 已删除 for a deleted order, otherwise empty. */
  remark: z.string(),
});
export type LedgerLine = z.infer<typeof ledgerLineResponse>;

export const ledgerResponse = pageResponse(ledgerLineResponse).extend({
  from: z.string(),
  to: z.string(),
  /** Over all pages. */
  totals: z.array(ledgerTotalResponse),
});
export type Ledger = z.infer<typeof ledgerResponse>;

export const movementResponse = z.object({
  id: z.int(),
  ...orderName,
  ...customerName,
  ...typeName,
  kind: z.enum(MOVEMENT_KINDS),
  label: z.string(),
  /** Positive into the warehouse, negative out of it. */
  quantity: z.int(),
  batch_number: z.string(),
  reason: z.string(),
  user: personResponse,
  created_at: instant,
  /** Puts it in a period. A reversal counts at the time of the receipt that it corrects. */
  counted_at: instant,
});
export type Movement = z.infer<typeof movementResponse>;

const stockTotalResponse = z.object({
  ...typeName,
  quantity: z.int(),
  inbound_quantity: z.int(),
  outbound_quantity: z.int(),
  reserved_quantity: z.int(),
  on_hand: z.int(),
  owed: z.int(),
});
export type StockTotal = z.infer<typeof stockTotalResponse>;

const stockLineResponse = stockTotalResponse.extend({
  ...orderName,
  ...customerName,
  due_date: z.string().nullable(),
  /** Whether the order's production has started. */
  started: z.boolean(),
  /** Of the oldest door on hand, taking the first in as the first out. */
  age_days: z.int().nullable(),
  /** Since anything of this order last left. */
  days_since_shipment: z.int().nullable(),
  /** The larger of the two. The list is sorted by it. */
  idle_days: z.int(),
});
export type StockReportLine = z.infer<typeof stockLineResponse>;

/** The totals cover all pages. */
export const stockReportResponse = pageResponse(stockLineResponse).extend({
  totals: z.array(stockTotalResponse),
});
export type StockReport = z.infer<typeof stockReportResponse>;

const decisionTotalResponse = z.object({ ...typeName, approved: z.int(), rejected: z.int() });
export type DecisionTotal = z.infer<typeof decisionTotalResponse>;

/** The totals cover all pages. */
export const decisionLogResponse = pageResponse(outboundDecisionResponse).extend({
  totals: z.array(decisionTotalResponse),
});

const importedOrder = z.object({
  legacy_number: z.string(),
  id: z.int(),
  order_number: z.string(),
});

const importDifference = z.object({
  /** An index into the request's rows. */
  row: z.int(),
  field: z.enum(keysOf(IMPORT_LABELS)),
  /** What the order holds instead, as staff read it. Balances are those that were imported. */
  stored: z.string(),
});
export type ImportDifference = z.infer<typeof importDifference>;

export const importResponse = messageResponse.extend({
  /** Empty in a dry run. */
  created: z.array(importedOrder),
  /** Orders whose old number was imported before. They are left as they are. */
  skipped: z.array(importedOrder.extend({ differences: z.array(importDifference) })),
});
export type ImportResult = z.infer<typeof importResponse>;

const todoGroupResponse = z.object({
  kind: z.enum(keysOf(TODOS)),
  label: z.string(),
  count: z.int(),
  oldest_at: instant,
  link: z.string(),
  /** The page whose menu entry counts these to-dos. It is sent so that the menu need not load the workflow table. */
  page: z.string(),
  /** No other step waits for these to-dos, so the menu does not count them. */
  optional: z.boolean(),
  /** The few that have waited longest. */
  items: z.array(z.object({ ...orderName, since: instant })),
});
export type TodoGroup = z.infer<typeof todoGroupResponse>;

export const todosResponse = z.object({
  total: z.int(),
  /** The orders behind the groups that link to the order list, which shows each of them once. */
  order_list_count: z.int(),
  groups: z.array(todoGroupResponse),
});
export type Todos = z.infer<typeof todosResponse>;
