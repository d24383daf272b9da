import { describeCodes, describeLabelCount, isOversized, rangesAsText } from '@contract';
import type { LabelRange } from '@contract';
import { insertMany } from '@api/platform/database/rows';
import { badField } from '@api/platform/refusal';
import { LabelRangeRow } from '../entities';
import type { EventDetails } from '../entities';
import { holderOf, quantityOfBatch } from '../read/labels.queries';
import { DOOR_LINE } from './event-doors';
import type { OrderWrite } from './order-write';
import { lockAcrossOrders } from './order-writer.queries';

type Changes = NonNullable<EventDetails['changes']>;

/**
 * Two whole sets of ranges would not fit one MySQL TEXT column, so further ranges get rows of their
 * own, as door lines do.
 */
const RANGES_PER_CHANGE = 40;

function differences(before: LabelRange[], after: LabelRange[]): Changes {
  const length = Math.ceil(Math.max(before.length, after.length) / RANGES_PER_CHANGE);
  const part = (ranges: LabelRange[], index: number) =>
    rangesAsText(ranges.slice(index * RANGES_PER_CHANGE, (index + 1) * RANGES_PER_CHANGE));
  return Array.from({ length }, (_, index) => ({
    field: index === 0 ? 'ranges' : DOOR_LINE,
    label: index === 0 ? '身份标志' : '身份标志（续）',
    before: part(before, index),
    after: part(after, index),
  }));
}

async function refuseOversized(write: OrderWrite, batchId: number, ranges: LabelRange[]) {
  const quantity = await quantityOfBatch(write.transaction, batchId);
  for (const [index, range] of ranges.entries()) {
    if (!isOversized(range, quantity, write.record.rangesOf(batchId))) continue;
    throw badField(
      `ranges.${index}.last`,
      `${describeCodes(range)} ${describeLabelCount([range])}，而本批的出库数量只有 ${quantity}。请核对起始号和结束号；不连号的请分行填写`,
    );
  }
}

async function claim({ transaction }: OrderWrite, batch_id: number, ranges: LabelRange[]) {
  for (const [index, range] of ranges.entries()) {
    const holder = await holderOf(transaction, range);
    if (!holder) continue;
    throw badField(
      `ranges.${index}.first`,
      `${describeCodes(range)} 与订单 ${holder.order_number}（${holder.project_name}）批次“${holder.batch_number}”的 ${describeCodes(holder)} 重复。如已退货或登记有误，请先修改那个批次的标志`,
    );
  }
  const rows = ranges.map(({ first, last, model }) => ({
    batch_id,
    code_length: first.length,
    first_code: first,
    last_code: last,
    model,
  }));
  await insertMany(transaction, 'label_ranges', rows);
}

/** Makes these a batch's ranges, and gives the changes for the timeline. */
export async function setRanges(
  write: OrderWrite,
  batch_id: number,
  ranges: LabelRange[],
): Promise<Changes> {
  const before = write.record.rangesOf(batch_id);
  if (rangesAsText(before) === rangesAsText(ranges)) return [];
  await refuseOversized(write, batch_id, ranges);
  await lockAcrossOrders(write.transaction, 'labels');
  await write.transaction.delete(LabelRangeRow, { batch_id });
  await claim(write, batch_id, ranges);
  return differences(before, ranges);
}

/**
 * Frees the labels of a batch that will not ship. Returns details for its event, so that the
 * timeline keeps them.
 */
export async function freeRanges(write: OrderWrite, batchId: number): Promise<EventDetails> {
  const changes = await setRanges(write, batchId, []);
  return changes.length > 0 ? { changes } : {};
}
