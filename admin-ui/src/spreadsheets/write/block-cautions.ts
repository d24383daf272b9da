import { columnName } from '../addresses';
import { cellsOutsidePrintArea, describeHidden, describeNotice, describePlaces } from '../marks';
import { isFilled } from '../model';
import type { Column, Sheet } from '../model';
import { grouped } from '../refusals';
import { LONGEST_CELL_TEXT } from './cell-xml';

/** Columns that the sheet hides and has filled, but that another order needs shown. */
function revealedColumns(sheet: Sheet, shared: Column[]): string[] {
  return sheet.columns.flatMap(({ hidden }, index) =>
    hidden &&
    !shared[index]?.hidden &&
    sheet.rows.some(({ cells }) => isFilled(cells.find((cell) => cell.column === index)))
      ? [columnName(index)]
      : [],
  );
}

/** All that the print-out lacks or shows otherwise than the source, given the columns it gets. */
export function cautionsOn(sheet: Sheet, shared: Column[]): string[] {
  const hidden = describeHidden({
    ...sheet,
    columns: sheet.columns.map(({ hidden }, at) => ({ hidden: hidden && shared[at]?.hidden })),
  });
  const revealed = revealedColumns(sheet, shared);
  const outside = cellsOutsidePrintArea(sheet);
  const isCut = sheet.rows.some(({ cells }) =>
    cells.some(({ text }) => text.length > LONGEST_CELL_TEXT),
  );
  return [
    hidden && `原表${hidden}，未打印`,
    outside.length > 0 && `原表打印区域以外还有内容${describePlaces(outside)}，未打印`,
    revealed.length > 0 && `隐藏的 ${revealed.join('、')} 列因其他订单要用而显示了出来`,
    sheet.notes.length > 0 && `有 ${sheet.notes.length} 处批注、勾选项或文本框，已列在该单末尾`,
    ...sheet.notices.map(describeNotice),
    isCut && `有单元格超过 Excel 的 ${grouped(LONGEST_CELL_TEXT)} 字上限，后面的文字已省略`,
  ].filter((caution): caution is string => Boolean(caution));
}
