import { isFilled } from '../model';
import type { Cell, CellRange, Font, NoticeKind, Row, Style } from '../model';
import type { Condition, Operand } from './conditions';

export interface ConditionalFormat {
  ranges: CellRange[];
  /** Absent where it would take a formula engine, or the look cannot be drawn. */
  condition?: Condition;
  /** Only what the rule changes. Absent for bars, scales and icons. */
  look?: { font?: Font; fill?: Style['fill'] };
  /** Whether a match shuts out the rules after it. */
  isFinal: boolean;
}

/** Pasting multiplies rules. Past this many cells in all, the remaining rules get a notice. */
const MOST_CELLS_TESTED = 5_000_000;

interface Target {
  row: number;
  cell: Cell;
}

function matching(targets: Target[], condition: Condition, rows: Row[]): Target[] {
  if (typeof condition === 'string') {
    const filled = targets.filter(({ cell }) => isFilled(cell));
    const keyOf = ({ cell }: Target) => String(cell.value).toLowerCase();
    const counts = new Map<string, number>();
    for (const key of filled.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
    const wantsUnique = condition === 'uniqueValues';
    return filled.filter((target) => (counts.get(keyOf(target)) === 1) === wantsUnique);
  }
  const valueOf = (operand: Operand, from: Target) => {
    if (typeof operand !== 'object') return operand;
    const row = operand.row + (operand.isRowFixed ? 0 : from.row);
    const column = operand.column + (operand.isColumnFixed ? 0 : from.cell.column);
    return rows[row - (rows[0]?.index ?? 0)]?.cells.find((cell) => cell.column === column)?.value;
  };
  return targets.filter((target) =>
    condition.test(...condition.operands.map((operand) => valueOf(operand, target))),
  );
}

/** Only the parts that are set, so that laying it over a font removes nothing. */
export const changesOf = (font: Font = {}): Font =>
  Object.fromEntries(Object.entries(font).filter(([, value]) => value !== undefined));

function paint(cells: Cell[], look: ConditionalFormat['look'] = {}) {
  const changes = changesOf(look.font);
  const painted = new Map<Style, Style>();
  for (const cell of cells) {
    const { style, runs } = cell;
    const { font, fill } = style;
    cell.style = painted.get(style) ?? {
      ...style,
      font: { ...font, ...changes },
      fill: look.fill ?? fill,
    };
    painted.set(style, cell.style);
    if (!runs) continue;
    cell.runs = runs.map((run) => ({ ...run, font: run.font && { ...run.font, ...changes } }));
  }
}

const changesNothing = ({ look }: ConditionalFormat) =>
  look && !look.fill && Object.keys(changesOf(look.font)).length === 0;

/** Turns the rules, given by priority, into plain styles, and reports those that it cannot. */
export function applyConditionalFormats(
  rules: ConditionalFormat[],
  rows: Row[],
  report: (kind: NoticeKind, place: CellRange) => void,
): void {
  const first = rows[0]?.index ?? 0;
  const last = first + rows.length - 1;
  const settled = new Set<Cell>();
  const matches: { cells: Cell[]; look: ConditionalFormat['look'] }[] = [];
  let cellsLeft = MOST_CELLS_TESTED;

  const targetsIn = ({ top, left, bottom, right }: CellRange) =>
    rows.slice(top - first, bottom - first + 1).flatMap(({ index: row, cells }) => {
      cellsLeft -= cells.length + 1;
      const inside = cells.filter(({ column }) => column >= left && column <= right);
      return inside.map((cell) => ({ row, cell }));
    });

  for (const rule of rules) {
    const { condition, look, isFinal } = rule;
    const ranges = rule.ranges
      .map((range) => ({
        ...range,
        top: Math.max(range.top, first),
        bottom: Math.min(range.bottom, last),
      }))
      .filter(({ top, bottom }) => top <= bottom);
    if (condition && cellsLeft > 0) {
      const cells = matching(ranges.flatMap(targetsIn), condition, rows)
        .map(({ cell }) => cell)
        .filter((cell) => !settled.has(cell));
      if (isFinal) for (const cell of cells) settled.add(cell);
      matches.push({ cells, look });
    } else if (!changesNothing(rule)) {
      for (const range of ranges) {
        if (cellsLeft > 0 && !targetsIn(range).some(({ cell }) => isFilled(cell))) continue;
        report(look?.font?.strike ? 'conditionalStrike' : 'conditionalFormat', range);
      }
    }
  }
  for (const { cells, look } of matches.reverse()) paint(cells, look);
}
