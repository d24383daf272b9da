import { z } from 'zod';
import { instant, personResponse } from '../common';
import { holdResponse, productTypeResponse } from '../order-core';
import { CUSTOMER_EVENT_TYPES } from './events';

export const customerResponse = z.object({
  id: z.int(),
  version: z.int(),
  name: z.string(),
  /**
   * The customer's earlier names, and those of customers merged into it. Typing one still finds it.
   */
  former_names: z.array(z.string()),
  contact: z.string(),
  delivery_address: z.string(),
  salesman_id: z.int().nullable(),
  salesman: personResponse.nullable(),
  notes: z.string(),
  hold: holdResponse.nullable(),
});
export type Customer = z.infer<typeof customerResponse>;

export const customerActionResponse = z.object({ message: z.string(), customer: customerResponse });
export type CustomerActionResult = z.infer<typeof customerActionResponse>;

export const customerLookupResponse = z.object({
  /**
   * The customer to whom an order with this name would belong. Null means that one would be
   * created.
   */
  match: customerResponse.nullable(),
  /** Other customers whose names are so close that they may be the same one. */
  similar: z.array(customerResponse),
  /** The customers whose names contain the text. */
  suggestions: z.array(customerResponse),
});
export type CustomerLookup = z.infer<typeof customerLookupResponse>;

export const customerEventResponse = z.object({
  id: z.int(),
  type: z.enum(CUSTOMER_EVENT_TYPES),
  notes: z.string(),
  actor: personResponse,
  created_at: instant,
});
export type CustomerEvent = z.infer<typeof customerEventResponse>;

/** One product type, summed over a customer's orders that are under way. */
export const owedLineResponse = z.object({
  product_type: productTypeResponse,
  owed: z.int(),
  /** The part of `owed` that is in the warehouse. */
  on_hand: z.int(),
});
export type OwedLine = z.infer<typeof owedLineResponse>;
