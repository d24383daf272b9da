import {
  certainStock,
  checkInput,
  doorName,
  keysOf,
  ofType,
  partKey,
  partsOf,
  recountInput,
  sumBy,
  UNIT,
} from '@contract';
import type { Door, Order, PartStock } from '@contract';
import { readCount } from '@/domain/doors/picks';

export const COUNTED = { inbound_quantity: '已入库', outbound_quantity: '已出库' };
export type Counted = keyof typeof COUNTED;

/** Holds only the figures that the user typed over the recorded ones, by `countKey`. */
export type Counts = Record<string, string>;
export type RecountValues = { doors: Counts; reason: string };

export const countKey = (part: PartStock, figure: Counted) => `${partKey(part)} ${figure}`;

export function asCounted(part: PartStock, counts: Counts): PartStock {
  const read = (figure: Counted) => {
    const typed = counts[countKey(part, figure)];
    return typed === undefined ? part[figure] : readCount(typed);
  };
  return {
    ...part,
    inbound_quantity: read('inbound_quantity'),
    outbound_quantity: read('outbound_quantity'),
  };
}

/** What a recount starts from: the recorded figures or, where there are none, those that are certain. */
export const startOfCount = (order: Order, doors: Door[]): Door[] =>
  order.needs_recount ? certainStock(doors, order.order_items).doors : doors;

/** Lists which figures of a type need counting. A first count skips those that are complete. */
export const figuresOf = ({ order_items, needs_recount }: Order, name: string): Counted[] =>
  keysOf(COUNTED).filter((figure) => {
    const item = order_items.find(({ product_type }) => product_type.name === name);
    return item && item[figure] > 0 && !(needs_recount && item[figure] === item.quantity);
  });

/**
 * The limit of a counted figure: receipts cannot exceed what was ordered, nor shipments what was
 * received.
 */
export const roomFor = (part: PartStock, figure: Counted): number =>
  figure === 'inbound_quantity'
    ? part.quantity
    : Math.max(0, (part.inbound_quantity || 0) - part.reserved_quantity);

/** Fills or clears one figure of these counted parts. What was never received has not shipped. */
export function withAll(
  counts: Counts,
  parts: PartStock[],
  figure: Counted,
  isAll: boolean,
): Counts {
  const typed = { ...counts };
  for (const part of parts) {
    typed[countKey(part, figure)] = isAll ? String(roomFor(part, figure)) : '';
    if (!isAll) typed[countKey(part, 'outbound_quantity')] = '';
  }
  return typed;
}

/** Why a counted part breaks the stock rule, if it does. */
export function partProblem(part: PartStock): string | undefined {
  const { quantity, inbound_quantity, outbound_quantity, reserved_quantity: reserved } = part;
  if (Number.isNaN(inbound_quantity + outbound_quantity)) return '数量必须是整数';
  if (inbound_quantity > quantity) return `已入库不能超过订单的 ${quantity} ${UNIT}`;
  if (outbound_quantity + reserved <= inbound_quantity) return undefined;
  return `已出库${reserved > 0 ? `加上审批占用的 ${reserved} ${UNIT}` : ''}不能超过已入库`;
}

/** Reads `门扇已入库比账面少 1 樘`. A recount needs it to be empty. */
export const describeGaps = (order: Order, counted: PartStock[]) =>
  order.order_items
    .flatMap((item) =>
      keysOf(COUNTED).flatMap((figure) => {
        const { name, display_name } = item.product_type;
        const gap = sumBy(ofType(counted, name), (part) => part[figure] || 0) - item[figure];
        const words = `${gap > 0 ? '多' : '少'} ${Math.abs(gap)} ${UNIT}`;
        return gap === 0 ? [] : `${display_name}${COUNTED[figure]}比账面${words}`;
      }),
    )
    .join('；');

function countProblem(order: Order, doors: Door[], counted: PartStock[]): string | undefined {
  const wrong = counted.find(partProblem);
  const door = doors.find(({ id }) => id === wrong?.door_id);
  if (wrong && door) {
    const item = order.order_items.find((one) => one.product_type.name === wrong.product_type_name);
    return `${doorName(door)} ${item?.product_type.display_name}：${partProblem(wrong)}`;
  }
  if (!describeGaps(order, counted)) return undefined;
  if (order.needs_recount) return '各行的合计必须等于账面数量';
  return '各产品类型的合计必须保持不变：从一行减去的数量，要加到另一行';
}

/** Sends the parts that differ from the record. */
export function checkRecount(order: Order, doors: Door[], values: RecountValues) {
  const recorded = partsOf(doors);
  const counted = recorded.map((part) => asCounted(part, values.doors));
  const changed = counted.filter(
    (part, index) =>
      part.inbound_quantity !== recorded[index]?.inbound_quantity ||
      part.outbound_quantity !== recorded[index].outbound_quantity,
  );
  const { reason } = values;
  // To confirm figures that were in doubt, it is enough to name one part as it is.
  const isInDoubt = order.needs_recount || order.doors_assumed;
  const sent = changed.length === 0 && isInDoubt ? counted.slice(0, 1) : changed;
  const checked = checkInput(recountInput, { reason, doors: sent, version: order.version });
  const problem = sent.length > 0 ? countProblem(order, doors, counted) : '请修改与实物不符的数量';
  if (!problem) return checked;
  const ofReason = checked.errors?.reason;
  return { errors: { doors: problem, ...(ofReason && { reason: ofReason }) } };
}
