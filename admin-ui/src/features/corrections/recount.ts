import { checkInput, doorName, partKey, partsOf, recountInput, sumBy, UNIT } from '@contract';
import type { Door, Order, PartStock } from '@contract';
import { readCount } from '@/shared/doors/picks';

export const COUNTED = { inbound_quantity: '已入库', outbound_quantity: '已出库' };
export type Counted = keyof typeof COUNTED;

/** Only what was typed over the recorded figures, by `countKey`. */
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

/** Why a counted part breaks the stock rule, if it does. */
export function partProblem(part: PartStock): string | undefined {
  const { quantity, inbound_quantity, outbound_quantity, reserved_quantity: reserved } = part;
  if (Number.isNaN(inbound_quantity + outbound_quantity)) return '数量必须是整数';
  if (inbound_quantity > quantity) return `已入库不能超过订单的 ${quantity} ${UNIT}`;
  if (outbound_quantity + reserved <= inbound_quantity) return undefined;
  return `已出库${reserved > 0 ? `加上审批占用的 ${reserved} ${UNIT}` : ''}不能超过已入库`;
}

/** Each type's counted totals less its recorded ones. A recount needs them all to be 0. */
export const differences = (order: Order, parts: PartStock[]) =>
  order.order_items.map((item) => {
    const ofType = parts.filter((part) => part.product_type_name === item.product_type.name);
    const gap = (figure: Counted) => sumBy(ofType, (part) => part[figure] || 0) - item[figure];
    return {
      ...item,
      gaps: {
        inbound_quantity: gap('inbound_quantity'),
        outbound_quantity: gap('outbound_quantity'),
      },
    };
  });

export const describeGap = (gap: number) => `${gap > 0 ? '多' : '少'} ${Math.abs(gap)}`;

function countProblem(order: Order, doors: Door[], counted: PartStock[]): string | undefined {
  const totals = differences(order, counted);
  const wrong = counted.find(partProblem);
  const door = doors.find(({ id }) => id === wrong?.door_id);
  if (wrong && door) {
    const type = totals.find(({ product_type }) => product_type.name === wrong.product_type_name);
    return `${doorName(door)} ${type?.product_type.display_name}：${partProblem(wrong)}`;
  }
  const isBalanced = totals.every(({ gaps }) => Object.values(gaps).every((gap) => gap === 0));
  return isBalanced ? undefined : '各产品类型的合计必须保持不变：从一行减去的数量，要加到另一行';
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
  const checked = checkInput(recountInput, { reason, doors: changed, version: order.version });
  const problem =
    changed.length > 0 ? countProblem(order, doors, counted) : '请修改与实物不符的数量';
  if (!problem) return checked;
  const ofReason = checked.errors?.reason;
  return { errors: { doors: problem, ...(ofReason && { reason: ofReason }) } };
}
