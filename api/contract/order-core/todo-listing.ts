/** The page for to-dos that have no page of their own. */
export const ORDER_LIST = '/orders';

/** How one kind of to-do is shown to the person whom it waits for. */
export interface TodoListing {
  label: string;
  /** The page that lists these to-dos, and whose menu entry counts them. */
  page: string;
  /** Each outbound batch is one to-do. By default, each order is one. */
  perBatch?: boolean;
  /** No other step waits for this one, so the menu's badges do not count it. */
  isOptional?: boolean;
}
