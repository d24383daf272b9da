import { columnLetter, listed } from '../table/wording';
import {
  COLUMN_LABELS,
  guessUse,
  isInLargerUnit,
  isLineField,
  isMoney,
  mayHoldMarks,
} from './column-names';
import type { ColumnField } from './column-names';
import { columnsFor, countColumnOf, describeColumn, headingsOf, rivalsOf } from './layout';
import type { DoorTable, Layout } from './layout';

const SIZE_FIELDS: ColumnField[] = ['size', 'turnedSize', 'width', 'height'];

type Headings = ReturnType<typeof headingsOf>;

/** Asks for the count, and says why the columns that look like it were not taken. */
function askForCount({ uses }: Layout, headings: Headings): string {
  const [total] = columnsFor(uses, 'total');
  const [area] = columnsFor(uses, 'area');
  return [
    `请指定哪一列是“${COLUMN_LABELS.quantity}”`,
    total &&
      `${describeColumn(total[0], headings)}也可能是金额或面积，确实是樘数才把它改选为“樘数”`,
    area && `${describeColumn(area[0], headings)}是面积，不是樘数`,
  ]
    .filter(Boolean)
    .join('。');
}

function missingColumns(layout: Layout, headings: Headings): string[] {
  const { uses } = layout;
  const lacks = (field: ColumnField) => columnsFor(uses, field).length === 0;
  const uncounted = columnsFor(uses, 'floor')
    .filter(([, floor]) => !countColumnOf(floor, uses))
    .map(([column]) => columnLetter(column));
  const isTotalAskedAbout = lacks('quantity') && !lacks('total');
  const hasSize = !lacks('size') || !lacks('turnedSize') || !(lacks('width') || lacks('height'));
  const mayLoseMarks = [...headings].some(([at, labels]) => !uses.has(at) && mayHoldMarks(labels));
  return [
    lacks('mark') &&
      (!hasSize || mayLoseMarks) &&
      `请指定哪一列是“${COLUMN_LABELS.mark}”${hasSize ? '' : '，或者哪些列是宽和高'}`,
    lacks('quantity') && askForCount(layout, headings),
    uncounted.length > 0 &&
      !isTotalAskedAbout &&
      `${listed(uncounted)} 列按楼层计数，却没有各层的合计：请在表格中加一列“樘数”，或把它们改选为“樘数”`,
  ].filter((problem) => problem !== false);
}

/** What must be settled about the columns before any row can be read. */
export function layoutProblems(table: DoorTable, layout: Layout): string[] {
  const { uses } = layout;
  const headings = headingsOf(table, layout);
  const problems = missingColumns(layout, headings);
  for (const [column, use] of uses) {
    if (!isLineField(use.field)) continue;
    const letter = `${columnLetter(column)} 列`;
    const [rival] = rivalsOf(use, uses).find(([other]) => other < column) ?? [];
    const named = guessUse(headings.get(column) ?? []);
    if (isMoney(named) || (named?.field === 'total' && use.field === 'remarks')) {
      problems.push(`${describeColumn(column, headings)}像是价格，不能读入明细：车间也看得到明细`);
    } else if (rival) {
      const both = `${columnLetter(rival)} 列和 ${letter}都是“${COLUMN_LABELS[use.field]}”`;
      const remedy = use.field === 'quantity' ? '注明各是哪个楼栋或开向，或只留一列' : '只留一列';
      problems.push(`${both}，请${remedy}`);
    }
    if (SIZE_FIELDS.includes(use.field) && isInLargerUnit(headings.get(column) ?? [])) {
      problems.push(`${letter}的单位不是毫米，请在表格中换算，或不读该列`);
    }
    for (const field of ['building', 'hand'] as const) {
      const [own] = columnsFor(uses, field);
      if (!use[field] || !own) continue;
      problems.push(
        `樘数已按${COLUMN_LABELS[field]}分列，${columnLetter(own[0])} 列又是“${COLUMN_LABELS[field]}”，请只留一处`,
      );
    }
  }
  return [...new Set(problems)];
}
