import { describeSchedule, differingDoorFields, placeStock, unequalTotals } from '@contract';
import type {
  ImportCell,
  PlacedPart,
  PlannedDoor,
  PlannedOrder,
  PlannedSchedule,
  TypeFigures,
} from '@contract';
import { quantityOf } from '@api/order-core/read/order-record';
import type { OrderRecord } from '@api/order-core/read/order-record';
import type { Findings } from './findings';
import type { StoredOrder } from './stored';

// Compares an order's product types and door lines with those that are stored.

export interface JudgedSchedule {
  lines: PlannedDoor[];
  /** This is undefined if the order will need a recount. */
  placed?: PlacedPart[];
}

/** The figures are compared with the opening stock, which later work does not change. */
export function leaveDifferentFigures(
  { lines, firstRow }: PlannedOrder,
  { stock, parts }: OrderRecord,
  findings: Findings,
): void {
  const leave = (row: number, field: string, stored: string) =>
    findings.leave({ list: 'rows', row, field }, stored);
  const opening = (kind: string, typeId: number) =>
    Math.abs(
      quantityOf(
        parts.movements.filter((one) => one.kind === kind),
        typeId,
      ),
    );
  for (const { row, type, quantity, received, shipped } of lines) {
    const item = stock.find(({ product_type }) => product_type.id === type.id);
    if (!item) {
      leave(row, 'product_type_name', '没有这一项');
      continue;
    }
    for (const [field, given, stored] of [
      ['quantity', quantity, item.quantity],
      ['inbound_quantity', received, opening('imported_receipt', type.id)],
      ['outbound_quantity', shipped, opening('imported_shipment', type.id)],
    ] as const) {
      if (given !== stored) leave(row, field, String(stored));
    }
  }
  for (const { product_type, quantity } of stock) {
    if (lines.some(({ type }) => type.id === product_type.id)) continue;
    leave(firstRow, 'product_type_name', `另有${product_type.display_name}，订单数量 ${quantity}`);
  }
}

export const firstSchedule = (schedule: PlannedSchedule, order: PlannedOrder): JudgedSchedule => ({
  lines: schedule.lines,
  placed: placeStock(schedule, order.lines).placed,
});

const presentFigures = ({ stock }: OrderRecord): TypeFigures[] =>
  stock.map(({ product_type, quantity, inbound_quantity, outbound_quantity }) => ({
    type: product_type,
    quantity,
    received: inbound_quantity,
    shipped: outbound_quantity,
  }));

/** The old books' figures say nothing of where stock lies that has moved since the import. */
function usableFigures(schedule: PlannedSchedule, { parts }: OrderRecord): PlannedSchedule {
  if (parts.movements.every(({ kind }) => kind.startsWith('imported_'))) return schedule;
  const lines = schedule.lines.map((line) => ({
    ...line,
    parts: line.parts.map(({ type }) => ({ type })),
  }));
  return { ...schedule, lines };
}

const cellOf = (row: number, field = 'legacy_number'): ImportCell => ({
  list: 'doors',
  row,
  field,
});

function leaveDifferentStock(schedule: PlannedSchedule, stored: StoredOrder, findings: Findings) {
  const { record, doors, placed } = stored;
  if (record.order.needs_recount) {
    if (placeStock(usableFigures(schedule, record), presentFigures(record)).placed)
      findings.leave(cellOf(schedule.firstRow, 'parts'), '', '明细已经导入，各行的库存请盘点明细');
    return;
  }
  // Stock that a recount has placed has no opening figures to compare.
  if (placed.length === 0) return;
  const byPart = new Map(placed.map((one) => [`${one.door_id} ${one.product_type_id}`, one]));
  schedule.lines.forEach(({ row, parts }, at) => {
    for (const { type, received, shipped } of parts) {
      const { inbound = 0, outbound = 0 } = byPart.get(`${doors[at]?.id} ${type.id}`) ?? {};
      if ((received ?? inbound) === inbound && (shipped ?? outbound) === outbound) continue;
      findings.leave(
        cellOf(row, 'parts'),
        `${type.display_name}已入库 ${inbound}，已出库 ${outbound}`,
      );
    }
  });
}

/** Door lines have no numbers of their own, so they are compared in order. */
function leaveDifferentLines(schedule: PlannedSchedule, stored: StoredOrder, findings: Findings) {
  const { record, doors } = stored;
  const differing = schedule.lines.find((line, at) => {
    const door = doors[at];
    const product_type_names =
      door?.product_type_ids.map((id) => record.productType(id).name) ?? [];
    return !door || differingDoorFields(line, { ...door, product_type_names }).length > 0;
  });
  if (!differing && doors.length === schedule.lines.length)
    return leaveDifferentStock(schedule, stored, findings);
  const row = differing?.row ?? schedule.firstRow;
  findings.leave(cellOf(row), `已有不同的门窗明细（${describeSchedule(doors)}）`);
}

/** Judges door lines for an order that was imported before. It gives them if they are to be stored. */
export function laterSchedule(
  schedule: PlannedSchedule,
  stored: StoredOrder,
  context: { obstacle?: string; planned?: PlannedOrder; findings: Findings },
): JudgedSchedule | undefined {
  const { record } = stored;
  const { planned, findings } = context;
  if (record.hasSchedule) {
    leaveDifferentLines(schedule, stored, findings);
    return undefined;
  }
  const figures = presentFigures(record);
  const unequal = unequalTotals(schedule, figures);
  const { placed, problems } =
    unequal.length > 0
      ? { placed: undefined, problems: unequal }
      : placeStock(usableFigures(schedule, record), figures);
  const pending = record.pendingBatches.length > 0 ? '该订单有待审批的出库批次' : undefined;
  const obstacle = context.obstacle ?? pending;
  // Lines that agree with the workbook's own rows are not at fault: the stored order differs.
  if (!obstacle && !planned) findings.problems.push(...problems);
  const isTaken = findings.offer(cellOf(schedule.firstRow), '', obstacle ?? problems[0]?.message);
  return isTaken ? { lines: schedule.lines, placed } : undefined;
}
