import {
  FILE_FIELD,
  LIMITS,
  ORDER_FIELD_LABELS,
  countLines,
  cutText,
  describeLineCounts,
  describeQuantities,
  differingDoorFields,
} from '@contract';
import type { FieldEdit, ChangeRequest, LineCounts } from '@contract';
import type { AttachmentRow, Difference } from '@api/order-core/entities';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { ofKind } from '@api/orders/differences';
import { shownValue } from '@api/orders/order-details';

/** `counts` is needed only if the differences leave some lines out. */
export function doorsOf(differences: Difference[], counts?: LineCounts): ChangeRequest['doors'] {
  if (ofKind(differences, 'schedule').length === 0) return null;
  const lines = {
    added: ofKind(differences, 'added').map(({ after }) => after),
    changed: ofKind(differences, 'changed').map(({ before, after }) => ({
      before,
      after,
      fields: differingDoorFields(before, after),
    })),
    removed: ofKind(differences, 'removed').map(({ before }) => before),
  };
  const reordered = ofKind(differences, 'sequence').length > 0;
  return { ...lines, reordered, counts: counts ?? countLines(lines) };
}

/** The files that a request brings, under the fields that they would fill. */
export const filesOf = ({ parts }: OrderRecord, differences: Difference[]) =>
  ofKind(differences, 'file').flatMap(({ field, after }) => {
    const file: AttachmentRow | undefined = parts.attachments.find(({ id }) => id === after);
    return file ? { field, file } : [];
  });

function quantityChanges(record: OrderRecord, differences: Difference[]): FieldEdit[] {
  const moved = ofKind(differences, 'quantity').filter(({ before, after }) => before !== after);
  const describe = (side: 'before' | 'after') =>
    cutText(
      describeQuantities(
        moved.map((one) => ({ label: record.typeLabel(one.type), quantity: one[side] })),
      ),
      LIMITS.longText,
    );
  const [before, after] = [describe('before'), describe('after')];
  return moved.length > 0 ? [{ field: 'order_items', label: '产品数量', before, after }] : [];
}

/** Puts every difference except the files into words. Door lines are only counted. */
export function changesOf(
  record: OrderRecord,
  differences: Difference[],
  doors = doorsOf(differences),
): FieldEdit[] {
  const before = ofKind(differences, 'schedule')[0]?.before ? '原明细' : '';
  return [
    ...ofKind(differences, 'field').map(({ field, before, after }) => ({
      field,
      label: ORDER_FIELD_LABELS[field],
      before: shownValue(field, before),
      after: shownValue(field, after),
    })),
    ...quantityChanges(record, differences),
    ...(doors
      ? [
          {
            field: 'doors',
            label: '门窗明细',
            before,
            after: describeLineCounts(doors.counts, doors.reordered),
          },
        ]
      : []),
  ];
}

export function fileChangesOf({ parts }: OrderRecord, differences: Difference[]): FieldEdit[] {
  const nameOf = (id: number | null) =>
    parts.attachments.find((file) => file.id === id)?.name ?? '';
  return ofKind(differences, 'file').map(({ field, before, after }) => ({
    field,
    label: FILE_FIELD[field].label,
    before: nameOf(before),
    after: nameOf(after),
  }));
}
