/** A first reading of a table's columns, by their headings and their neighbours. */
import {
  buildingIn,
  guessUse,
  isFirstChoice,
  isMoney,
  namesBasement,
  needsUnit,
  saysCount,
  saysDoors,
  saysSum,
} from './column-names';
import type { ColumnField } from './column-names';
import { columnsFor, findHeaderRows, headerOf, headingsOf, rivalsOf } from './layout';
import type { DoorTable, Layout } from './layout';
import { layoutProblems } from './layout-problems';

type Uses = Layout['uses'];
type HeadingsAt = (column: number) => string[];

/** Beside floors, 地下室 is one more floor, and a building's 小计 is that building's doors. */
function settleFloors(uses: Uses, headingsAt: HeadingsAt): void {
  const groupOf = (column: number) => headingsAt(column).slice(0, -1);
  const floors = columnsFor(uses, 'floor');
  const groups = new Set(floors.map(([column]) => groupOf(column).join()));
  for (const [column] of columnsFor(uses, 'quantity')) {
    const lowest = headingsAt(column).at(-1) ?? '';
    const isFloor = namesBasement(lowest) || !guessUse([lowest]);
    if (!isFloor || !groups.has(groupOf(column).join())) continue;
    uses.set(column, { field: 'floor', building: buildingIn(groupOf(column)) });
  }
  for (const [column, use] of columnsFor(uses, 'total')) {
    if (!use.building) continue;
    if (floors.some(([, floor]) => floor.building === use.building)) use.field = 'quantity';
    else uses.delete(column);
  }
}

const FIGURES: ColumnField[] = ['quantity', 'total', 'floor', 'area', 'price', 'amount'];

/** A bare 合计 adds up what stands to its left. After a price, that is money. */
function settleBareTotals(uses: Uses, headingsAt: HeadingsAt): void {
  for (const [column, use] of columnsFor(uses, 'total')) {
    if (saysCount(headingsAt(column))) continue;
    const left = [...uses].flatMap(([at, other]) =>
      at < column && FIGURES.includes(other.field) ? [other] : [],
    );
    const nearest = left.at(-1);
    const isSplit =
      nearest?.field === 'floor' ||
      (nearest?.field === 'quantity' && (nearest.building ?? nearest.hand));
    if (isSplit) continue;
    if (left.some(isMoney)) use.field = 'amount';
    else if (nearest?.field === 'area') use.field = 'area';
  }
}

function dropOutranked(uses: Uses, headingsAt: HeadingsAt): void {
  const isPreferred = (column: number) => isFirstChoice(headingsAt(column));
  for (const [column, use] of uses) {
    const isOutranked = rivalsOf(use, uses).some(([rival]) => isPreferred(rival));
    if (!isOutranked || isPreferred(column)) continue;
    // A lesser amount is still money, and so stays out of sight of those who may not see any.
    if (use.field === 'amount') use.field = 'price';
    else uses.delete(column);
  }
}

/** A total stands in for the count only if its heading says that it counts. */
function settleCounts(uses: Uses, headingsAt: HeadingsAt): void {
  const counts = columnsFor(uses, 'quantity');
  const plain = counts.filter(([, use]) => !use.building && !use.hand);
  const [total] = columnsFor(uses, 'total');
  const isCount = total && [saysCount, saysSum].some((says) => says(headingsAt(total[0])));
  if (counts.length === 0 && isCount) total[1].field = 'quantity';
  else if (plain[0] && plain.length === 1 && counts.length > 1 && !total) {
    const isBesideThem = headingsAt(plain[0][0]).length === 1;
    if (isBesideThem) plain[0][1].field = 'total';
  }
}

/** A column of units speaks for 数量 and 工程量, and not for 樘数. */
function settleUnits(uses: Uses, headingsAt: HeadingsAt): void {
  const [units, counts] = [columnsFor(uses, 'unit'), columnsFor(uses, 'quantity')];
  const unused =
    units.length === 0
      ? counts.filter(([column]) => needsUnit(headingsAt(column)))
      : units.filter(() => counts.some(([column]) => saysDoors(headingsAt(column))));
  for (const [column] of unused) uses.delete(column);
}

/** Matches the columns by their usual names. Two that have an equal claim are both kept. */
export function guessLayout(table: DoorTable, range = findHeaderRows(table)): Layout {
  const headings = headingsOf(table, range);
  const header = headerOf(table, range);
  const uses: Uses = new Map();
  for (const [column, labels] of headings) {
    const use = guessUse(labels);
    const isStruck = header.some(({ cells }) =>
      [...cells.values()].some(
        (cell) => cell.struck && cell.column <= column && column <= (cell.reaches ?? cell.column),
      ),
    );
    if (use && !isStruck) uses.set(column, use);
  }
  for (const settle of [settleFloors, settleBareTotals, dropOutranked, settleCounts, settleUnits]) {
    settle(uses, (column) => headings.get(column) ?? []);
  }
  return { top: range.top, bottom: range.bottom, uses, skipped: [] };
}

/** The first sheet whose columns need no correcting, or else the first. */
export function likeliestTable([first, ...others]: [DoorTable, ...DoorTable[]]) {
  const matchOf = (table: DoorTable) => ({ table, layout: guessLayout(table) });
  const isClear = (table: DoorTable) => layoutProblems(table, guessLayout(table)).length === 0;
  return matchOf([first, ...others].find(isClear) ?? first);
}
