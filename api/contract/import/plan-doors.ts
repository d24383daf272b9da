import { LIMITS, foldText, sumBy } from '../common';
import { descriptionOf, itemsFromDoors, onlyChoice } from '../doors';
import type { DoorLine } from '../doors';
import { UNIT } from '../order-core';
import type { ProductType } from '../order-core';
import type { ImportDoor } from './inputs';
import { IMPORT_LABELS } from './lists';
import type { WorkbookProblem } from './lists';
import { typeNamed } from './names';

/** A figure that is undefined was not given. */
interface StatedPart {
  type: ProductType;
  received?: number;
  shipped?: number;
}

export interface PlannedDoor extends DoorLine {
  /** An index into the request's doors. */
  row: number;
  /** There is one for each of `product_type_names`, which here are the types' true names. */
  parts: StatedPart[];
}

export interface PlannedSchedule {
  legacy_number: string;
  firstRow: number;
  lines: PlannedDoor[];
  /** Set when a line has a problem of its own, so that the sums would only echo it. */
  isFaulty: boolean;
}

/** What an order has of one product type. */
export interface TypeFigures {
  type: ProductType;
  quantity: number;
  received: number;
  shipped: number;
}

/** The stock of one part. `line` is an index into the schedule's lines. */
export interface PlacedPart {
  line: number;
  product_type_name: string;
  received: number;
  shipped: number;
}

type Report = (field: string, message: string) => void;

function partsOfLine(
  door: ImportDoor,
  find: (name: string) => ReturnType<typeof typeNamed>,
  report: Report,
) {
  const parts: StatedPart[] = [];
  for (const name of door.product_type_names) {
    const { type, fault } = find(name);
    if (!type) report('product_type_names', `产品类型“${name}”${fault}`);
    else if (parts.some((part) => part.type === type))
      report('product_type_names', '同一部件不能重复填写');
    else parts.push({ type });
  }
  if (parts.length < door.product_type_names.length) return parts;
  const stated = new Set<StatedPart>();
  for (const given of door.parts ?? []) {
    const {
      product_type_name: name,
      inbound_quantity: received,
      outbound_quantity: shipped,
    } = given;
    const part = parts.find(({ type }) => type === find(name).type);
    if (!part) report('parts', `该行没有部件“${name}”`);
    else if (stated.has(part)) report('parts', `部件“${name}”的数量填了两次`);
    else if ((received ?? 0) > door.quantity) report('parts', `${name}的已入库数量不能大于樘数`);
    else if ((shipped ?? 0) > (received ?? door.quantity))
      report(
        'parts',
        `${name}的已出库数量不能大于${received === undefined ? '樘数' : '已入库数量'}`,
      );
    else stated.add(Object.assign(part, { received, shipped }));
  }
  return parts;
}

/** Gathers door lines into schedules, by the folded old number of their order. */
export function planSchedules(doors: readonly ImportDoor[], types: readonly ProductType[]) {
  const schedules = new Map<string, PlannedSchedule>();
  const problems: WorkbookProblem[] = [];
  // Thousands of lines name the same few types.
  const found = new Map<string, ReturnType<typeof typeNamed>>();
  const find = (name: string) => {
    const result = found.get(name) ?? typeNamed(types, name);
    found.set(name, result);
    return result;
  };
  doors.forEach((door, row) => {
    const { legacy_number, quantity } = door;
    const key = foldText(legacy_number);
    const schedule = schedules.get(key) ?? {
      legacy_number,
      firstRow: row,
      lines: [],
      isFaulty: false,
    };
    schedules.set(key, schedule);
    const report: Report = (field, message) => {
      problems.push({ list: 'doors', row, field, message });
      schedule.isFaulty = true;
    };
    if (schedule.lines.length === LIMITS.doorLines)
      report('legacy_number', `一个订单的门窗明细不能超过${LIMITS.doorLines}行`);
    const parts = partsOfLine(door, find, report);
    const product_type_names = parts.map(({ type }) => type.name);
    schedule.lines.push({ quantity, product_type_names, row, parts, ...descriptionOf(door) });
  });
  return { schedules, problems };
}

/** Lists the product types whose lines do not add up to what the order has. */
export function unequalTotals(
  { legacy_number, lines, firstRow }: PlannedSchedule,
  items: readonly TypeFigures[],
): WorkbookProblem[] {
  const totals = itemsFromDoors(lines);
  const types = [...items, ...lines.flatMap(({ parts }) => parts)].map(({ type }) => type);
  return [...new Map(types.map((type) => [type.name, type.display_name]))].flatMap(
    ([name, label]) => {
      const listed = totals.find((total) => total.product_type_name === name)?.quantity ?? 0;
      const ordered = items.find(({ type }) => type.name === name)?.quantity ?? 0;
      if (listed === ordered) return [];
      const row = lines.find((line) => line.product_type_names.includes(name))?.row ?? firstRow;
      const message = `订单“${legacy_number}”的${label}：明细合计 ${listed} ${UNIT}，订单数量是 ${ordered} ${UNIT}`;
      return [{ list: 'doors', row, field: 'quantity', message }];
    },
  );
}

/**
 * Shares `total` among parts, of which some state their figure. It gives `possible: false` if the
 * figures contradict the total, and no `figures` if the rest could lie in more than one way.
 */
function share(parts: { stated?: number; least: number; room: number }[], total: number) {
  const rest = total - sumBy(parts, ({ stated, least }) => stated ?? least);
  const open = parts.flatMap(({ stated, least, room }, door_id) =>
    stated === undefined ? [{ door_id, product_type_name: '', quantity: room - least }] : [],
  );
  const possible =
    rest >= 0 &&
    rest <= sumBy(open, ({ quantity }) => quantity) &&
    parts.every(({ stated = 0, room }) => stated <= room);
  const chosen = possible ? onlyChoice(open, rest) : undefined;
  const shares = new Map(chosen?.map(({ door_id, quantity }) => [door_id, quantity]));
  return {
    possible,
    figures:
      chosen && parts.map(({ stated, least }, at) => stated ?? least + (shares.get(at) ?? 0)),
  };
}

/**
 * Places an order's stock on lines that add up to it. `placed` is undefined if that would take a
 * guess, and the order then needs a recount.
 */
export function placeStock(
  { legacy_number, lines, firstRow }: PlannedSchedule,
  items: readonly TypeFigures[],
): { placed?: PlacedPart[]; problems: WorkbookProblem[] } {
  const problems: WorkbookProblem[] = [];
  const byType = items.map((item) => {
    const { name, display_name } = item.type;
    const parts = lines.flatMap(({ parts: all, row, quantity }, line) =>
      all
        .filter(({ type }) => type.name === name)
        .map(({ received, shipped }) => ({ received, shipped, line, row, quantity })),
    );
    const place = (figure: 'received' | 'shipped', rooms?: number[]) => {
      const { possible, figures } = share(
        parts.map((part, at) => ({
          stated: part[figure],
          // A door that has shipped was received, though many books record only the shipping.
          least: figure === 'received' ? (part.shipped ?? 0) : 0,
          room: rooms?.[at] ?? part.quantity,
        })),
        item[figure],
      );
      if (possible) return figures;
      const label = IMPORT_LABELS[figure === 'received' ? 'inbound_quantity' : 'outbound_quantity'];
      const stated = sumBy(parts, (part) => part[figure] ?? part.shipped ?? 0);
      const isImplied = parts.some((part) => part[figure] === undefined && part.shipped);
      const sum = `${label}${isImplied ? '（已出库的也算）' : ''}合计 ${stated} ${UNIT}`;
      const message = `订单“${legacy_number}”的${display_name}：明细的${sum}，订单是 ${item[figure]} ${UNIT}`;
      const row =
        parts.find((part) => (part[figure] ?? part.shipped) !== undefined)?.row ?? firstRow;
      problems.push({ list: 'doors', row, field: 'parts', message });
      return undefined;
    };
    const received = place('received');
    const shipped = place('shipped', received);
    if (!received || !shipped) return undefined;
    return parts.map(({ line }, at) => ({
      line,
      product_type_name: name,
      received: received[at] ?? 0,
      shipped: shipped[at] ?? 0,
    }));
  });
  if (byType.includes(undefined)) return { problems };
  const placed = byType.flatMap((parts = []) => parts).filter(({ received }) => received > 0);
  return { placed, problems };
}
