import { z } from 'zod';
import {
  LIMITS,
  blankAsAbsent,
  characterCount,
  flagField,
  optionalText,
  requiredText,
  sumBy,
  typedNumber,
  versionField,
} from '../common';
import { itemsAgreeWithPicks, picksField, requiredWithoutDoors } from '../doors';
import { rangesField, vehicleField } from '../labels';
import { productLines } from '../order-core';
import type { ProductLine } from '../order-core';

function quantityField(direction: '入库' | '出库', max: number) {
  const invalid = `请填写有效的${direction}数量`;
  return typedNumber(
    z
      .int(invalid)
      .min(1, direction === '入库' ? '入库数量必须是大于0的数字' : invalid)
      .max(max, `${direction}数量不能超过${max}`),
  );
}

const batchFields = (direction: '入库' | '出库') =>
  z.object({
    batch_number: requiredText('批次号', LIMITS.batchNumber),
    quantity: quantityField(direction, LIMITS.quantity * LIMITS.items).optional(),
    notes: optionalText('备注', LIMITS.batchNotes),
    batch_items: blankAsAbsent(
      productLines(quantityField(direction, LIMITS.quantity), '请至少选择一个产品类型'),
    ),
    doors: picksField,
  });

const addsUp = z.refine<{ quantity?: number; batch_items?: ProductLine[]; doors?: ProductLine[] }>(
  ({ quantity, batch_items, doors }) => {
    const lines = batch_items ?? doors;
    return !lines || !quantity || quantity === sumBy(lines, (item) => item.quantity);
  },
  { path: ['quantity'], error: '批次数量必须等于各产品类型数量之和' },
);

/**
 * A form sends `next` with a number that it suggested. If that is taken, the batch gets the next
 * free one.
 */
const ifNumberTaken = blankAsAbsent(z.literal('next', '批次号已存在时的处理方式只能是 next'));

export const inboundBatchInput = batchFields('入库')
  .extend({
    batch_number: requiredText('批次号', LIMITS.batchNumber).refine(
      (text) => characterCount(text) >= LIMITS.inboundBatchNumberMin,
      `批次号长度不能少于${LIMITS.inboundBatchNumberMin}个字符`,
    ),
    if_number_taken: ifNumberTaken,
    /** Also acknowledges inbound, if this receipt leaves nothing to receive. */
    complete: flagField('complete'),
    version: versionField,
  })
  .check(requiredWithoutDoors('quantity', '请填写有效的入库数量'), addsUp, itemsAgreeWithPicks);
export type InboundBatchInput = z.output<typeof inboundBatchInput>;

export const outboundBatchInput = batchFields('出库')
  .extend({
    vehicle: vehicleField,
    ranges: rangesField,
    if_number_taken: ifNumberTaken,
    version: versionField,
  })
  .check(requiredWithoutDoors('quantity', '请填写有效的出库数量'), addsUp, itemsAgreeWithPicks);
export type OutboundBatchInput = z.output<typeof outboundBatchInput>;

export const resubmitOutboundInput = batchFields('出库')
  .partial()
  .extend({ vehicle: vehicleField, ranges: rangesField, version: versionField })
  .check(addsUp, itemsAgreeWithPicks);
export type ResubmitOutboundInput = z.output<typeof resubmitOutboundInput>;
