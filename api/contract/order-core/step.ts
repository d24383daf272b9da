import type { Authority, Capability, Person } from '../common';
import type { SheetField } from './files';
import type { HoldEffect, HoldScope, HoldState } from './hold';
import type { QueueName } from './queue-names';
import type { ApprovalStatus, OrderStatus } from './statuses';
import type { StockLine } from './stock';
import type { TodoListing } from './todo-listing';

export type Item = StockLine & { product_type: { display_name: string } };

/** The part of an order that the workflow depends on. */
export interface OrderState {
  status: OrderStatus;
  /** The person who created the order. */
  user: { id: number };
  owner: Person;
  inbound_completed: boolean;
  outbound_completed: boolean;
  hold: HoldState | null;
  change_warnings: readonly string[];
  needs_recheck?: boolean;
  priced_sheets?: readonly SheetField[];
  unseen_risk?: boolean;
  open_change_request?: { id: number } | null;
  order_items: readonly Item[];
  /** This is null for an order with no door schedule. */
  door_count?: number | null;
  needs_recount?: boolean;
  doors_assumed?: boolean;
  /** A queue's short row has no batches, so it offers no step on a batch. */
  outbound_batches?: readonly { approval_status: ApprovalStatus; owner: Person }[];
}

export interface Step {
  label: string;
  capability: Capability;
  /** Only the order's owner or an admin may take the step. */
  ownerOnly?: boolean;
  from: readonly OrderStatus[];
  /**
   * The statuses that the step may set, and it must end on one of them. Without `to` it may set
   * none, so the status stays or follows from the quantities. The server's write path enforces
   * this.
   */
  to?: readonly OrderStatus[];
  /** The approval statuses that the batch may have, if the step acts on one outbound batch. */
  batchFrom?: readonly ApprovalStatus[];
  /** Gives a reason to refuse the step that the order's status alone does not show. */
  obstacle?: (order: OrderState) => string | undefined;
  /**
   * Says why only an admin may take the step at this stage, or gives undefined if others may too.
   */
  adminOnlyReason?: (order: OrderState) => string | undefined;
  /** What a hold of each scope stops. A scope that is not named does nothing to the step. */
  holdStops?: Partial<Record<HoldScope, HoldEffect>>;
  /** Where orders wait for this step. Only a step with a queue is shown as an order's next step. */
  queue?: QueueName;
  /** Makes the step a to-do for the people who may take it. */
  todo?: TodoListing;
  /**
   * Whether the order is waiting for the step. By default, it waits whenever the step is possible.
   */
  isAwaited?: (order: OrderState) => boolean;
  /**
   * Whether the step has anything to act on, for this person if one is given. By default, it has.
   */
  hasWork?: (order: OrderState, person?: Authority) => boolean;
}

type Batch = NonNullable<OrderState['outbound_batches']>[number];

/** Fills in the row of a step that acts on one outbound batch with this approval status. */
export const onBatch = (
  status: ApprovalStatus,
  isOpenTo: (batch: Batch, person?: Authority) => boolean = () => true,
): Pick<Step, 'batchFrom' | 'hasWork'> => ({
  batchFrom: [status],
  hasWork: ({ outbound_batches = [] }, person) =>
    outbound_batches.some((batch) => batch.approval_status === status && isOpenTo(batch, person)),
});
