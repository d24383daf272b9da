import type { HoldEffect, HoldScope, HoldState } from '../holds';
import type { QueueName } from '../queues';
import type { Person } from '../responses/common';
import type { Authority, Capability } from '../roles';
import type { ApprovalStatus, OrderStatus } from '../statuses';
import type { StockLine } from '../stock';

export type Item = StockLine & { product_type: { display_name: string } };

/** The part of an order that the workflow depends on. */
export interface OrderState {
  status: OrderStatus;
  /** The creator. */
  user: { id: number };
  owner: Person;
  inbound_completed: boolean;
  outbound_completed: boolean;
  hold: HoldState | null;
  change_warnings: readonly string[];
  needs_recheck?: boolean;
  open_change_request?: { id: number } | null;
  order_items: readonly Item[];
  /** Null for an order with no door schedule. */
  door_count?: number | null;
  needs_recount?: boolean;
  doors_assumed?: boolean;
  /** A queue's short row has none, and so offers no step on a batch. */
  outbound_batches?: readonly { approval_status: ApprovalStatus; owner: Person }[];
}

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

export interface Step {
  label: string;
  capability: Capability;
  /** Only the order's owner, or an admin. */
  ownerOnly?: boolean;
  from: readonly OrderStatus[];
  /**
   * The statuses that the step's command may set; it must end on one of them. Left out, it may set
   * none, and the status stays or follows from the quantities. The write path enforces this.
   */
  to?: readonly OrderStatus[];
  /** For a step on one outbound batch: the approval statuses that the batch may have. */
  batchFrom?: readonly ApprovalStatus[];
  /** A reason to refuse that the status alone does not show. */
  obstacle?: (order: OrderState) => string | undefined;
  /** Why, at this stage, only an admin may take the step. */
  adminOnlyReason?: (order: OrderState) => string | undefined;
  /** What a hold of each scope stops. A scope that is not named does nothing to the step. */
  holdStops?: Partial<Record<HoldScope, HoldEffect>>;
  /** Where orders wait for this step. Only a step with a queue is shown as an order's next step. */
  queue?: QueueName;
  /** Makes the step a to-do for the people who may take it. */
  todo?: TodoListing;
  /** For a step that may also be taken unasked: whether the order waits for it. Left out, it does. */
  isAwaited?: (order: OrderState) => boolean;
  /** Whether there is anything to do, for anyone or for one person. Left out, there is. */
  hasWork?: (order: OrderState, person?: Authority) => boolean;
}
