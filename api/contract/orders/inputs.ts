import { z } from 'zod';
import {
  LIMITS,
  blankAsAbsent,
  calendarDay,
  optionalText,
  requiredText,
  typedNumber,
  versionField,
} from '../common';
import { itemsAgreeWithDoors, requiredWithoutDoors, scheduleField } from '../doors';
import { amountField } from '../money';
import { ORDER_TYPES, productLines, reasonField } from '../order-core';

const NOT_A_QUANTITY = '产品数量必须是大于0的整数';

// Zero passes this check, so that an order with no doors gets a clearer message from a later one.
const itemQuantity = typedNumber(
  z
    .int(NOT_A_QUANTITY)
    .min(0, NOT_A_QUANTITY)
    .max(LIMITS.quantity, `产品数量不能超过${LIMITS.quantity}`),
);

const NO_ITEMS = '请至少选择一个产品类型并输入数量';

const orderItems = productLines(itemQuantity, NO_ITEMS).superRefine((items, context) => {
  if (items.every((item) => item.quantity === 0)) return context.addIssue('订单总数量不能为0');
  items.forEach((item, index) => {
    if (item.quantity > 0) return;
    context.addIssue({ code: 'custom', message: NOT_A_QUANTITY, path: [index, 'quantity'] });
  });
});

const orderDetails = z.object({
  project_name: requiredText('项目名称', LIMITS.name),
  ordered_by: requiredText('下单人', LIMITS.name),
  order_type: z.enum(ORDER_TYPES, '订单类型必须是客户订单或工程订单'),
  order_items: orderItems.optional(),
  doors: scheduleField,
  // Sending an empty string or null clears it.
  due_date: z
    .preprocess((day) => (day === '' ? null : day), calendarDay('交货日期').nullable())
    .optional(),
  customer: optionalText('客户', LIMITS.name),
  delivery_address: optionalText('送货地址', LIMITS.name),
  contact: optionalText('联系人', LIMITS.name),
  remarks: optionalText('备注', LIMITS.longText),
});

export const createOrderInput = orderDetails
  .extend({
    order_type: orderDetails.shape.order_type.default('customer'),
    /** Only someone with `money.view` may send an amount. */
    amount: blankAsAbsent(amountField),
  })
  .check(requiredWithoutDoors('order_items', NO_ITEMS), itemsAgreeWithDoors);
export type CreateOrderInput = z.output<typeof createOrderInput>;

export const resubmitOrderInput = orderDetails
  .partial()
  .extend({ version: versionField })
  .check(itemsAgreeWithDoors);
export type ResubmitOrderInput = z.output<typeof resubmitOrderInput>;

export const amendOrderInput = resubmitOrderInput.extend({ reason: reasonField });
export type AmendOrderInput = z.output<typeof amendOrderInput>;
