import type { EntityManager } from 'typeorm';
import { MOVEMENT_KIND } from '@contract';
import type { EventType, FileField, MovementKind, OrderStatus } from '@contract';
import type { Upload } from '@api/files/upload';
import { insertRow, updateRow } from '@api/platform/database/rows';
import type { Actor } from '@api/users/actor';
import type { WriteKind } from '@api/users/write-kinds';
import { AttachmentRow, MovementRow } from '../entities';
import type { EventDetails, EventRow, TypeQuantity, OrderRow } from '../entities';
import type { OrderRecord } from '../read/order-record';
import { reversalTime } from './reversal-time';

type NewEvent = Pick<EventRow, 'type' | 'to_status' | 'notes' | 'details'>;
type MovementSource = Partial<
  Pick<MovementRow, 'inbound_batch_id' | 'outbound_batch_id' | 'reason'>
>;

/** An upload, or a file that the store already holds, as a change request's does. */
export type NewFile = Upload | AttachmentRow;
export type NewFiles = Partial<Record<string, NewFile>>;

/** What a command works with while it holds an order's lock. `OrderWriter` saves it afterwards. */
export class OrderWrite {
  /** The order's row as it will be saved. `record` keeps the order as it was found. */
  readonly order: OrderRow;
  readonly events: NewEvent[] = [];
  readonly uploads: Upload[] = [];
  /** The batch, or other row of the order, that the answer presents. A retry gets it too. */
  batchId?: number;
  /** A command that leaves no event or money entry sets this, so that its key can be named. */
  writeKind?: WriteKind;
  /** Set when door lines or their stock were written, so that they are checked before the commit. */
  touchedDoors = false;
  /** Cleared where so many orders are written that robots would flood their groups. */
  isAnnounced = true;
  private unloggedFileIds: number[] = [];

  constructor(
    readonly transaction: EntityManager,
    readonly actor: Actor,
    readonly now: Date,
    readonly record: OrderRecord,
    /** Leaves the order's `version` and `updated_at`; see `OrderWriter.annotate`. */
    readonly isAnnotation = false,
  ) {
    this.order = { ...record.order };
  }

  set(fields: Partial<OrderRow>): void {
    Object.assign(this.order, fields);
  }

  /** Adds to the timeline. The event shows the files attached since the one before. */
  log(type: EventType, { notes = '', ...details }: EventDetails & { notes?: string } = {}): void {
    if (this.unloggedFileIds.length > 0) details.file_ids = this.unloggedFileIds;
    this.unloggedFileIds = [];
    this.events.push({ type, to_status: this.order.status, notes, details });
  }

  /** Sets a status and logs the event of the same name. */
  advanceTo(status: OrderStatus & EventType, notes?: string): void {
    this.set({ status });
    this.log(status, { notes });
  }

  async move(
    kind: MovementKind,
    lines: readonly TypeQuantity[],
    source: MovementSource,
  ): Promise<void> {
    for (const { product_type_id, quantity } of lines) {
      const movement = {
        order_id: this.order.id,
        product_type_id,
        kind,
        quantity: quantity * MOVEMENT_KIND[kind].sign,
        user_id: this.actor.id,
        created_at: this.now,
        ...source,
      };
      const counted_at =
        kind === 'reversal' ? reversalTime(movement, this.record.parts.movements) : null;
      await insertRow(this.transaction, MovementRow, { ...movement, counted_at });
    }
  }

  /** Makes the upload the field's current file. The version before stays, marked superseded. */
  async attach(field: FileField, upload: NewFile, batchId: number | null = null): Promise<void> {
    await this.supersede(field, batchId);
    await this.addFile(upload, { field, batch_id: batchId });
  }

  /** Keeps an upload that the order has no use for, so that nothing sent is lost. */
  async attachToHistory(field: FileField, upload: NewFile): Promise<void> {
    await this.addFile(upload, { field, superseded_at: this.now });
  }

  /** Adds files that replace none and are never replaced, such as a comment's. */
  async attachBeside(field: FileField, uploads: Upload[]): Promise<void> {
    for (const upload of uploads) await this.addFile(upload, { field });
  }

  async supersede(field: FileField, batchId: number | null = null): Promise<void> {
    const current = this.record.file(field, batchId);
    if (!current) return;
    await updateRow(this.transaction, AttachmentRow, current.id, { superseded_at: this.now });
  }

  /** Stores a file's row, and returns its id. */
  async addFile(upload: NewFile, place: Partial<AttachmentRow>): Promise<number> {
    const { name, checksum, size } = upload;
    const fields = { order_id: this.order.id, name, checksum, size, ...place };
    const { id } = await insertRow(this.transaction, AttachmentRow, fields);
    this.unloggedFileIds.push(id);
    if ('temporaryPath' in upload) this.uploads.push(upload);
    return id;
  }
}
