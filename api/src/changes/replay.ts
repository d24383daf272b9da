import {
  FILE_FIELD,
  ORDER_FIELD_LABELS,
  asEntered,
  checkInput,
  differingDoorFields,
  doorName,
  resubmitOrderInput,
} from '@contract';
import type { Door, DoorLine, ResubmitOrderInput } from '@contract';
import type { Difference } from '@api/order-core/entities';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { ofKind, orderedByType } from '@api/orders/differences';
import { checkRevision } from '@api/orders/order-details';
import { wrongState } from '@api/platform/refusal';

// Applies a request's differences to the order as it stands now.

const changedSince = (what: string) =>
  wrongState(`${what}在申请之后已被修改，不能按此申请变更。请拒绝，或由申请人撤回后重新申请`);

function replayLines(stored: Door[], differences: Difference[]): DoorLine[] {
  const byId = new Map(stored.map(asEntered).map((line) => [line.id, line]));
  for (const { before } of ofKind(differences, 'removed')) {
    const line = byId.get(before.id);
    if (!line || differingDoorFields(line, before).length > 0) throw changedSince(doorName(before));
    byId.delete(before.id);
  }
  for (const { before, after } of ofKind(differences, 'changed')) {
    const line = byId.get(before.id);
    const fields = differingDoorFields(before, after);
    if (!line || differingDoorFields(line, before).some((field) => fields.includes(field))) {
      throw changedSince(doorName(before));
    }
    const values = Object.fromEntries(fields.map((field) => [field, after[field]]));
    const { remake, spared_parts } = after;
    byId.set(line.id, { ...line, ...values, remake, spared_parts });
  }
  let lines = [...byId.values()];
  for (const { before, after } of ofKind(differences, 'sequence')) {
    const moving = new Set<number | undefined>(before);
    const areIn = lines.map(({ id }) => id).filter((id) => moving.has(id));
    if (areIn.join() !== before.join()) throw changedSince('门窗明细的顺序');
    const next = after.values();
    lines = lines.map((line) => (moving.has(line.id) && byId.get(next.next().value)) || line);
  }
  for (const { after, position } of ofKind(differences, 'added')) lines.splice(position, 0, after);
  return lines;
}

function replayQuantities(record: OrderRecord, differences: Difference[]) {
  const ordered = orderedByType(record);
  for (const { type, before, after } of ofKind(differences, 'quantity')) {
    if ((ordered.get(type) ?? 0) !== before) throw changedSince(`${record.typeLabel(type)}的数量`);
    ordered.set(type, after);
  }
  return [...ordered]
    .filter(([, quantity]) => quantity > 0)
    .map(([product_type_name, quantity]) => ({ product_type_name, quantity }));
}

function replayContents(record: OrderRecord, stored: Door[], differences: Difference[]) {
  const [schedule] = ofKind(differences, 'schedule');
  const types = ofKind(differences, 'quantity').map(({ type }) => type);
  if (!schedule && types.length === 0) return {};
  if (record.hasSchedule !== (schedule?.before ?? false)) throw changedSince('门窗明细');
  if (!schedule) return { order_items: replayQuantities(record, differences) };

  const doors = replayLines(stored, differences);
  if (doors.length > 0 !== schedule.after) throw changedSince('门窗明细');
  if (schedule.before && schedule.after) return { doors };
  if (record.stock.some((item) => !types.includes(item.product_type.name))) {
    throw changedSince('产品数量');
  }
  return { doors, order_items: replayQuantities(record, differences) };
}

/**
 * Builds the amendment that makes only these differences. If that is impossible, it refuses and
 * names the cause.
 */
export function amendmentFrom(
  record: OrderRecord,
  stored: Door[],
  differences: Difference[],
): ResubmitOrderInput {
  const fields = ofKind(differences, 'field');
  for (const { field, before } of fields) {
    if (record.order[field] !== before) throw changedSince(ORDER_FIELD_LABELS[field]);
  }
  for (const { field, before } of ofKind(differences, 'file')) {
    if ((record.file(field)?.id ?? null) !== before) throw changedSince(FILE_FIELD[field].label);
  }
  // Together with changes made since the request, the result may exceed a limit.
  const { data, errors } = checkInput(resubmitOrderInput, {
    ...Object.fromEntries(fields.map(({ field, after }) => [field, after])),
    ...replayContents(record, stored, differences),
  });
  if (errors) throw wrongState(`不能按此申请变更：${Object.values(errors).join('；')}`);
  const bringsSalesFile = ofKind(differences, 'file').some(({ field }) => field === 'sales_file');
  checkRevision(record, stored, data, bringsSalesFile);
  return data;
}
