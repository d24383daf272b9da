import {
  DELIVERY_FIELDS,
  FILE_FIELD,
  FILE_MESSAGES,
  PRODUCTION_STATUSES,
  obstacleTo,
  outdatesSheets,
  warnsWorkshop,
} from '@contract';
import type { AmendOrderInput, FieldEdit, Door, ReplaceableField } from '@contract';
import type { Uploads } from '@api/files/upload';
import { loadSchedule } from '@api/order-core/read/schedule';
import type { NewFile, NewFiles, OrderChange } from '@api/order-core/write/order-write';
import { addWarnings } from '@api/order-core/write/workshop-warnings';
import { wrongState } from '@api/platform/refusal';
import { differencesOf, newFiles } from './differences';
import { revise, setFiles, withoutSameCustomer } from './order-details';

// What amending, replacing a file and approving a change request share.

export const scheduleOf = async ({ transaction, record }: OrderChange): Promise<Door[]> =>
  record.hasSchedule ? loadSchedule(transaction, record) : [];

const comesSooner = ({ field, before, after }: FieldEdit) =>
  field === 'due_date' && after !== '' && after < before;

function warningsOf({ order }: OrderChange, change: FieldEdit): string[] {
  const { field, label, before, after } = change;
  if (comesSooner(change) && PRODUCTION_STATUSES.includes(order.status)) {
    return [`${label}提前：${before} → ${after}`];
  }
  if (!warnsWorkshop(order, field)) return [];
  // A corrected file is often saved under its old name.
  if (before === after) return [`${label}：${after}（同名的新版本）`];
  return [`${label}：${before || '无'} → ${after}`];
}

/** Tells those who work from the order: the technician of its sheets, and the warehouse. */
export function passOn(change: OrderChange, changes: FieldEdit[], reason: string): void {
  if (changes.some(({ field }) => outdatesSheets(change.order, field))) {
    change.set({ needs_recheck: true });
  }
  addWarnings(
    change,
    changes.flatMap((one) => warningsOf(change, one)),
    reason,
  );
}

const fileChange = (
  { record }: OrderChange,
  field: ReplaceableField,
  file?: NewFile,
): FieldEdit => ({
  field,
  label: FILE_FIELD[field].label,
  before: record.file(field)?.name ?? '',
  after: file?.name ?? '',
});

/** The files that an amendment replaces, and the sales file that an engineering order gives up. */
function amendedFiles(change: OrderChange, { order_file, sales_file }: NewFiles): FieldEdit[] {
  const changes = order_file ? [fileChange(change, 'order_file', order_file)] : [];
  if (change.order.order_type === 'engineering') {
    if (change.record.file('sales_file')) changes.push(fileChange(change, 'sales_file'));
  } else if (sales_file) {
    changes.push(fileChange(change, 'sales_file', sales_file));
  }
  return changes;
}

export async function applyAmendment(change: OrderChange, input: AmendOrderInput, files: NewFiles) {
  const changes = await revise(change, input);
  await setFiles(change, files, FILE_MESSAGES.salesFileMissingOnResubmit);
  changes.push(...amendedFiles(change, files));
  passOn(change, changes, input.reason);
  change.log('amended', { notes: input.reason, changes });
}

/** After review, an owner's amendment may send anything, but only delivery details may differ. */
export async function amendAsAllowed(change: OrderChange, input: AmendOrderInput, files: Uploads) {
  const { record, actor } = change;
  const limit = obstacleTo('amend', record.state, actor);
  if (!limit) return applyAmendment(change, input, files);
  const stored = input.doors ? await scheduleOf(change) : [];
  const differences = differencesOf(record, stored, await withoutSameCustomer(change, input));
  const isDelivery = differences.every(
    (one) => one.kind === 'field' && DELIVERY_FIELDS.includes(one.field),
  );
  if (!isDelivery || newFiles(record, files).length > 0) {
    const way = record.order.status.endsWith('rejected') ? '重新提交' : '申请变更';
    throw wrongState(`${limit}。联系人、送货地址、交货日期和备注可以直接修改，其他内容请${way}`);
  }
  return applyAmendment(change, input, {});
}

export async function replaceFile(
  change: OrderChange,
  field: ReplaceableField,
  file: NewFile,
  reason: string,
): Promise<void> {
  const changes = [fileChange(change, field, file)];
  await change.attach(field, file);
  if (field === 'production_sheet') {
    change.set({
      production_sheet_uploaded_by: change.actor.id,
      production_sheet_uploaded_at: change.now,
    });
  }
  passOn(change, changes, reason);
  change.log('file_replaced', { notes: reason, changes });
}
