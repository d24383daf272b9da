import { z } from 'zod';
import { keysOf, messageResponse } from '../common';
import { IMPORT_LABELS } from './inputs';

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
