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
  /**
   * The value that the order has, as staff read it. A quantity is the one that was first imported.
   */
  stored: z.string(),
});
export type ImportDifference = z.infer<typeof importDifference>;

export const importResponse = messageResponse.extend({
  /** This is empty in a dry run. */
  created: z.array(importedOrder),
  /** Orders whose old number was imported before. They are left as they are. */
  skipped: z.array(importedOrder.extend({ differences: z.array(importDifference) })),
});
export type ImportResult = z.infer<typeof importResponse>;
