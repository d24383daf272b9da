import { MOVEMENT_KIND, SHEET_FIELDS, describeQuantities, isPriced, sumBy } from '@contract';
import type {
  FileField,
  OrderFiles,
  OrderItem,
  OrderState,
  Person,
  ReceiptState,
  SheetField,
  ShipmentState,
} from '@contract';
import { notFound } from '@api/platform/refusal';
import type {
  AttachmentRow,
  CustomerRow,
  InboundBatchRow,
  TypeQuantity,
  LabelRangeRow,
  MovementRow,
  OrderItemRow,
  OrderRow,
  OutboundBatchRow,
  ProductTypeRow,
} from '../entities';
import { holdInForce } from './order-hold';
import type { HoldInForce } from './order-hold';
import { hasUnseenRisk } from './order-progress';

export type WithLines<Batch> = Batch & { lines: TypeQuantity[] };

export interface OrderParts {
  items: OrderItemRow[];
  attachments: AttachmentRow[];
  ranges: LabelRangeRow[];
  movements: MovementRow[];
  inbound: WithLines<InboundBatchRow>[];
  outbound: WithLines<OutboundBatchRow>[];
  customer: CustomerRow | undefined;
  people: Map<number, Person>;
  productTypes: Map<number, ProductTypeRow>;
}

export const orderNotFound = () => notFound('订单不存在或已被删除');
export const batchNotFound = () => notFound('批次不存在');

export const quantityOf = (lines: readonly TypeQuantity[], productTypeId: number): number =>
  sumBy(lines, (line) => (line.product_type_id === productTypeId ? line.quantity : 0));

export function referenced<T>(rows: Map<number, T>, id: number): T {
  const row = rows.get(id);
  if (!row) throw new Error(`An order refers to row ${id}, which was not loaded.`);
  return row;
}

function pickBatch<Batch extends { id: number }>(batches: Batch[], id: number | undefined): Batch {
  const batch = batches.find((candidate) => candidate.id === id);
  if (!batch) throw batchNotFound();
  return batch;
}

/** An order with everything that belongs to it, as read at one moment. */
export class OrderRecord {
  /** The order's items with their stock sums. */
  readonly stock: OrderItem[];

  constructor(
    readonly order: OrderRow,
    readonly parts: OrderParts,
  ) {
    const moved = (total: 'inbound' | 'outbound') =>
      parts.movements.filter(({ kind }) => MOVEMENT_KIND[kind].total === total);
    const [received, shipped] = [moved('inbound'), moved('outbound')];
    const reserved = this.pendingBatches.flatMap((batch) => batch.lines);
    this.stock = parts.items.map(({ id, product_type_id: typeId, quantity }) => ({
      id,
      product_type: this.productType(typeId),
      quantity,
      inbound_quantity: quantityOf(received, typeId),
      outbound_quantity: 0 - quantityOf(shipped, typeId),
      reserved_quantity: quantityOf(reserved, typeId),
    }));
  }

  /** The facts about the order that the workflow table's rules need. */
  get state(): OrderState {
    const { order } = this;
    return {
      status: order.status,
      user: { id: order.user_id },
      owner: this.person(order.owner_id),
      inbound_completed: order.inbound_completed_at !== null,
      outbound_completed: order.outbound_completed_at !== null,
      hold: this.hold,
      change_warnings: order.change_warnings,
      needs_recheck: order.needs_recheck,
      priced_sheets: this.pricedSheets,
      unseen_risk: hasUnseenRisk(order.progress),
      open_change_request: order.open_change_request,
      order_items: this.stock,
      door_count: order.door_count,
      needs_recount: order.needs_recount,
      doors_assumed: order.doors_assumed,
      outbound_batches: this.parts.outbound.map(({ approval_status, owner_id }) => ({
        approval_status,
        owner: this.person(owner_id),
      })),
    };
  }

  get hold(): HoldInForce | null {
    return holdInForce(this.order, this.parts.customer?.hold);
  }

  get hasSchedule(): boolean {
    return this.order.door_count !== null;
  }

  /** The customer's present name. `order.customer` stays as it was typed. */
  get customerName(): string {
    return this.parts.customer?.name ?? this.order.customer;
  }

  get pendingBatches(): WithLines<OutboundBatchRow>[] {
    return this.parts.outbound.filter((batch) => batch.approval_status === 'pending');
  }

  /** The last inbound batch that has not been wholly reversed. */
  get latestReceipt(): WithLines<InboundBatchRow> | undefined {
    return this.parts.inbound.findLast((batch) => !this.receiptState(batch).reversed);
  }

  inboundBatch(id: number | undefined): WithLines<InboundBatchRow> {
    return pickBatch(this.parts.inbound, id);
  }

  rangesOf(batchId: number) {
    return this.parts.ranges
      .filter((range) => range.batch_id === batchId)
      .map(({ first_code, last_code, model }) => ({ first: first_code, last: last_code, model }));
  }

  outboundBatch(id: number | undefined): WithLines<OutboundBatchRow> {
    return pickBatch(this.parts.outbound, id);
  }

  reversalsOf(inboundBatchId: number): MovementRow[] {
    return this.parts.movements.filter(
      (movement) => movement.kind === 'reversal' && movement.inbound_batch_id === inboundBatchId,
    );
  }

  returnsOf(outboundBatchId: number): MovementRow[] {
    return this.parts.movements.filter(
      (movement) => movement.kind === 'return' && movement.outbound_batch_id === outboundBatchId,
    );
  }

  /** A scrapped return is followed by its scrap, before any other movement of that type. */
  wasScrapped({ id, product_type_id, outbound_batch_id }: MovementRow): boolean {
    const next = this.parts.movements.find(
      (movement) => movement.id > id && movement.product_type_id === product_type_id,
    );
    return next?.kind === 'scrap' && next.outbound_batch_id === outbound_batch_id;
  }

  /** The facts about an inbound batch that the rules on reversals need. */
  receiptState(batch: WithLines<InboundBatchRow>): ReceiptState & { reversed: boolean } {
    const reversals = this.reversalsOf(batch.id).map((row) => ({
      ...row,
      quantity: -row.quantity,
    }));
    const total = (lines: TypeQuantity[]) => sumBy(lines, (line) => line.quantity);
    return {
      batch_items: this.withProductTypes(batch.lines),
      reversals: this.withProductTypes(reversals),
      reversed: reversals.length > 0 && total(reversals) >= total(batch.lines),
    };
  }

  /** The facts about an outbound batch that the rules on returns and reversals need. */
  shipmentState(batch: WithLines<OutboundBatchRow>): ShipmentState {
    return {
      batch_number: batch.batch_number,
      approval_status: batch.approval_status,
      batch_items: this.withProductTypes(batch.lines),
      returns: this.withProductTypes(this.returnsOf(batch.id)),
    };
  }

  /** The facts about the order that decide which of its files are money. */
  get files(): OrderFiles {
    return { has_amount: this.order.has_amount, versions: this.parts.attachments };
  }

  get pricedSheets(): SheetField[] {
    return SHEET_FIELDS.filter((field) => {
      const sheet = this.file(field);
      return sheet !== undefined && isPriced(sheet, this.files);
    });
  }

  /** The field's current file, not one that was replaced. */
  file(field: FileField, batchId: number | null = null): AttachmentRow | undefined {
    return this.parts.attachments.find(
      (file) => file.field === field && file.batch_id === batchId && !file.superseded_at,
    );
  }

  person(id: number): Person {
    return referenced(this.parts.people, id);
  }

  productType(id: number): ProductTypeRow {
    return referenced(this.parts.productTypes, id);
  }

  typeNamed(name: string): ProductTypeRow | undefined {
    for (const type of this.parts.productTypes.values()) if (type.name === name) return type;
    return undefined;
  }

  typeLabel(name: string): string {
    return this.typeNamed(name)?.display_name ?? name;
  }

  withProductTypes(lines: readonly TypeQuantity[]) {
    return lines.map(({ product_type_id, quantity }) => ({
      product_type: this.productType(product_type_id),
      quantity,
    }));
  }

  labelled(lines: readonly TypeQuantity[]): { label: string; quantity: number }[] {
    return lines.map(({ product_type_id, quantity }) => ({
      label: this.productType(product_type_id).display_name,
      quantity,
    }));
  }

  describe(lines: readonly TypeQuantity[]): string {
    return describeQuantities(this.labelled(lines));
  }
}
