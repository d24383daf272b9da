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
import type { NewFile, NewFiles, OrderWrite } from '@api/order-core/write/order-write';
import { addWarnings } from '@api/order-core/write/workshop-warnings';
import { wrongState } from '@api/platform/refusal';
import { differencesOf, newFiles } from './differences';
import { revise, setFiles, withoutSameCustomer } from './order-details';

// What amending, replacing a file and approving a change request share.

export const scheduleOf = async ({ transaction, record }: OrderWrite): Promise<Door[]> =>
  record.hasSchedule ? loadSchedule(transaction, record) : [];

const comesSooner = ({ field, before, after }: FieldEdit) =>
  field === 'due_date' && after !== '' && after < before;

function warningsOf({ order }: OrderWrite, edit: FieldEdit): string[] {
  const { field, label, before, after } = edit;
  if (comesSooner(edit) && PRODUCTION_STATUSES.includes(order.status)) {
    return [`${label}提前：${before} → ${after}`];
  }
  if (!warnsWorkshop(order, field)) return [];
  // A corrected file is often saved under its old name.
  if (before === after) return [`${label}：${after}（同名的新版本）`];
  return [`${label}：${before || '无'} → ${after}`];
}

/**
 * Tells those who work from the order: the technician must check the sheets, and the warehouse is
 * warned.
 */
function passOn(write: OrderWrite, changes: FieldEdit[], reason: string): void {
  if (changes.some(({ field }) => outdatesSheets(write.order, field))) {
    write.set({ needs_recheck: true });
  }
  addWarnings(
    write,
    changes.flatMap((one) => warningsOf(write, one)),
    reason,
  );
}

const fileChange = (
  { record }: OrderWrite,
  field: ReplaceableField,
  file?: NewFile,
): FieldEdit => ({
  field,
  label: FILE_FIELD[field].label,
  before: record.file(field)?.name ?? '',
  after: file?.name ?? '',
});

/** The files that an amendment replaces, and the sales file that an engineering order gives up. */
function amendedFiles(write: OrderWrite, { order_file, sales_file }: NewFiles): FieldEdit[] {
  const changes = order_file ? [fileChange(write, 'order_file', order_file)] : [];
  if (write.order.order_type === 'engineering') {
    if (write.record.file('sales_file')) changes.push(fileChange(write, 'sales_file'));
  } else if (sales_file) {
    changes.push(fileChange(write, 'sales_file', sales_file));
  }
  return changes;
}

export async function applyAmendment(write: OrderWrite, input: AmendOrderInput, files: NewFiles) {
  const changes = await revise(write, input);
  await setFiles(write, files, FILE_MESSAGES.salesFileMissingOnResubmit);
  changes.push(...amendedFiles(write, files));
  passOn(write, changes, input.reason);
  write.log('amended', { notes: input.reason, changes });
}

/** After review, an owner's amendment may send anything, but only delivery details may differ. */
export async function amendAsAllowed(write: OrderWrite, input: AmendOrderInput, files: Uploads) {
  const { record, actor } = write;
  const limit = obstacleTo('amend', record.state, actor);
  if (!limit) return applyAmendment(write, input, files);
  const stored = input.doors ? await scheduleOf(write) : [];
  const differences = differencesOf(record, stored, await withoutSameCustomer(write, input));
  const isDelivery = differences.every(
    (one) => one.kind === 'field' && DELIVERY_FIELDS.includes(one.field),
  );
  if (!isDelivery || newFiles(record, files).length > 0) {
    const way = record.order.status.endsWith('rejected') ? '重新提交' : '申请变更';
    throw wrongState(`${limit}。联系人、送货地址、交货日期和备注可以直接修改，其他内容请${way}`);
  }
  return applyAmendment(write, input, {});
}

export async function replaceFile(
  write: OrderWrite,
  field: ReplaceableField,
  file: NewFile,
  reason: string,
): Promise<void> {
  const changes = [fileChange(write, field, file)];
  await write.attach(field, file);
  if (field === 'production_sheet') {
    write.set({
      production_sheet_uploaded_by: write.actor.id,
      production_sheet_uploaded_at: write.now,
    });
  }
  passOn(write, changes, reason);
  write.log('file_replaced', { notes: reason, changes });
}
