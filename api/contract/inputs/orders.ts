import { z } from 'zod';
import { LIMITS } from '../limits';
import { ORDER_TYPES } from '../orders';
import { itemsAgreeWithDoors, requiredWithoutDoors, scheduleField } from './doors';
import {
  blankAsAbsent,
  calendarDay,
  optionalText,
  productLines,
  requiredText,
  typedNumber,
  versionField,
} from './fields';
import { amountField } from './money';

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
  // Blank or null clears it.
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
    /** Needs `money.view`. */
    amount: blankAsAbsent(amountField),
  })
  .check(requiredWithoutDoors('order_items', NO_ITEMS), itemsAgreeWithDoors);
export type CreateOrderInput = z.output<typeof createOrderInput>;

export const resubmitOrderInput = orderDetails
  .partial()
  .extend({ version: versionField })
  .check(itemsAgreeWithDoors);
export type ResubmitOrderInput = z.output<typeof resubmitOrderInput>;

export const technicalReviewInput = z
  .object({
    status: z.enum(['technically_approved', 'technically_rejected'], '请选择技术审核通过或拒绝'),
    technical_review_notes: optionalText('审核意见', LIMITS.longText),
    version: versionField,
  })
  .refine((input) => input.status === 'technically_approved' || input.technical_review_notes, {
    path: ['technical_review_notes'],
    error: '技术审核拒绝时必须填写审核意见',
  });
export type TechnicalReviewInput = z.output<typeof technicalReviewInput>;

export const placementReviewInput = z
  .object({
    status: z.enum(
      ['order_placement_approved', 'order_placement_rejected'],
      '请选择下单审核通过或拒绝',
    ),
    order_placement_review_notes: optionalText('审核备注', LIMITS.longText),
    version: versionField,
  })
  .refine(
    (input) => input.status === 'order_placement_approved' || input.order_placement_review_notes,
    { path: ['order_placement_review_notes'], error: '下单审核拒绝时必须填写审核备注' },
  );
export type PlacementReviewInput = z.output<typeof placementReviewInput>;

export const productionSheetInput = z.object({
  production_notes: optionalText('生产备注', LIMITS.longText),
  version: versionField,
});
export type ProductionSheetInput = z.output<typeof productionSheetInput>;
