import type { Authority, Capability, Person } from '../common';
import type { HoldEffect, HoldScope, HoldState } from './hold';
import type { ApprovalStatus, OrderStatus } from './statuses';
import type { StockLine } from './stock';
import type { TodoListing } from './todo-listing';

/** Written out, because the workflow table names queues and the queues read the table. */
export type QueueName =
  | 'pending'
  | 'order-placement-pending'
  | 'technically-approved'
  | 'rejected'
  | 'approved'
  | 'to-produce'
  | 'in-production'
  | 'pending-outbound'
  | 'finished'
  | 'warehouse-orders';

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

type Batch = NonNullable<OrderState['outbound_batches']>[number];

/** A step on one outbound batch has work while the order holds a batch that it may be taken on. */
export const onBatch = (
  status: ApprovalStatus,
  isOpenTo: (batch: Batch, person?: Authority) => boolean = () => true,
): Pick<Step, 'batchFrom' | 'hasWork'> => ({
  batchFrom: [status],
  hasWork: ({ outbound_batches = [] }, person) =>
    outbound_batches.some((batch) => batch.approval_status === status && isOpenTo(batch, person)),
});
