import { z } from 'zod';
import {
  LIMITS,
  blankAsAbsent,
  calendarDay,
  optionalText,
  requiredText,
  typedNumber,
} from '../common';
import { ORDER_FIELD_LABELS } from '../order-core';
import { createOrderInput } from '../orders';

/** The columns of the go-live template. A row is one product type of one order. */
export const IMPORT_LABELS = {
  legacy_number: '原订单号',
  project_name: ORDER_FIELD_LABELS.project_name,
  ordered_by: ORDER_FIELD_LABELS.ordered_by,
  order_type: ORDER_FIELD_LABELS.order_type,
  customer: ORDER_FIELD_LABELS.customer,
  due_date: ORDER_FIELD_LABELS.due_date,
  product_type_name: '产品类型',
  quantity: '订单数量',
  inbound_quantity: '已入库数量',
  outbound_quantity: '已出库数量',
  remarks: ORDER_FIELD_LABELS.remarks,
} as const;

export type ImportField = keyof typeof IMPORT_LABELS;

function amount(field: ImportField, least: number) {
  const sentence = `${IMPORT_LABELS[field]}必须是 ${least} 到 ${LIMITS.quantity} 的整数`;
  return typedNumber(z.int(sentence).min(least, sentence).max(LIMITS.quantity, sentence));
}

/** An order's details need to be filled in on only one of its rows. */
export const importRow = z.object(
  {
    legacy_number: requiredText(IMPORT_LABELS.legacy_number, LIMITS.name),
    project_name: optionalText(IMPORT_LABELS.project_name, LIMITS.name),
    ordered_by: optionalText(IMPORT_LABELS.ordered_by, LIMITS.name),
    order_type: blankAsAbsent(createOrderInput.shape.order_type.unwrap()),
    customer: optionalText(IMPORT_LABELS.customer, LIMITS.name),
    due_date: blankAsAbsent(calendarDay(IMPORT_LABELS.due_date)),
    /** The type's `name` or its `display_name`. */
    product_type_name: requiredText(IMPORT_LABELS.product_type_name, LIMITS.name),
    quantity: amount('quantity', 1),
    inbound_quantity: blankAsAbsent(amount('inbound_quantity', 0)),
    outbound_quantity: blankAsAbsent(amount('outbound_quantity', 0)),
    remarks: optionalText(IMPORT_LABELS.remarks, LIMITS.longText),
  },
  '该行的格式不正确',
);
export type ImportRow = z.output<typeof importRow>;

export const importInput = z.object({
  // The rows are counted before any is read, so that a list that is too long is refused at once.
  rows: z.preprocess(
    (rows, context) => {
      if (Array.isArray(rows) && rows.length > LIMITS.importRows) {
        context.addIssue(`一次最多导入 ${LIMITS.importRows} 行`);
      }
      return rows;
    },
    z.array(importRow, '请提供要导入的行').min(1, '没有可导入的行'),
  ),
  /** Checks the rows and reports what would happen, storing nothing. */
  dry_run: z.boolean('dry_run 必须是 true 或 false').optional(),
});
export type ImportInput = z.output<typeof importInput>;
