import {
  describeDifference,
  describeDoor,
  describeQuantities,
  describeSchedule,
  doorName,
  sizeBesideName,
  remadeParts,
} from '@contract';
import type {
  FieldEdit,
  EditedDoor,
  Door,
  DoorLine,
  DoorPart,
  ScheduleDifference,
} from '@contract';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { DOOR_LINE } from '@api/order-core/write/event-doors';

// A change to a door schedule, put into words for the timeline and the warehouse.

/** An order keeps only twenty warnings, so remakes must leave room for others. */
const REMAKES_NAMED = 12;

/**
 * Tells the warehouse what to do with a remade line's parts. Returns undefined if no part is
 * remade.
 */
function remakeAdvice(record: OrderRecord, changed: EditedDoor<Door>): string | undefined {
  const remade = remadeParts(changed);
  if (remade.length === 0) return undefined;
  const spared = changed.before.parts.filter((part) => !remade.includes(part));
  const listed = (heading: string, parts: DoorPart[], quantityOf: (part: DoorPart) => number) => {
    const lines = parts
      .map((part) => ({
        label: record.typeLabel(part.product_type_name),
        quantity: quantityOf(part),
      }))
      .filter(({ quantity }) => quantity > 0);
    return lines.length > 0 ? [heading + describeQuantities(lines)] : [];
  };
  return [
    '需重做',
    ...listed('库存已报废：', remade, (part) => part.inbound_quantity - part.outbound_quantity),
    ...listed('已出库、需退货报废：', remade, (part) => part.outbound_quantity),
    ...listed('继续使用：', spared, (part) => part.inbound_quantity),
  ].join('，');
}

export function remakeWarnings(record: OrderRecord, changed: EditedDoor<Door>[]): string[] {
  const warnings = changed.flatMap((line) => {
    const advice = remakeAdvice(record, line);
    const name = [doorName(line.before), sizeBesideName(line.before)].filter(Boolean).join(' ');
    return advice ? [`${name} ${advice}`] : [];
  });
  const more = warnings.splice(REMAKES_NAMED).length;
  return more > 0 ? [...warnings, `另有 ${more} 行需重做，库存已报废，详见订单时间线`] : warnings;
}

/**
 * Describes a schedule's edit as a summary and then each line that differs. A first schedule gets
 * only the summary.
 */
export function scheduleHistory(
  record: OrderRecord,
  stored: Door[],
  lines: DoorLine[],
  difference: ScheduleDifference<Door>,
): FieldEdit[] {
  const gist = describeDifference(difference);
  if (!gist) return [];
  const summary = { field: 'doors', label: '门窗明细' };
  if (stored.length === 0) return [{ ...summary, before: '', after: describeSchedule(lines) }];

  const describe = (line?: DoorLine) =>
    line ? describeDoor(line, (name) => record.typeLabel(name)) : '';
  const entry = (line: DoorLine, before?: DoorLine, after?: DoorLine, advice?: string) => ({
    field: DOOR_LINE,
    label: doorName(line),
    before: describe(before),
    after: describe(after) + (advice ? `（${advice}）` : ''),
  });
  return [
    {
      ...summary,
      before: describeSchedule(stored),
      after: lines.length > 0 ? `${describeSchedule(lines)}（${gist}）` : '',
    },
    ...difference.changed.map((line) =>
      entry(line.before, line.before, line.after, remakeAdvice(record, line)),
    ),
    ...difference.added.map((line) => entry(line, undefined, line)),
    ...difference.removed.map((line) => entry(line, line)),
  ];
}
