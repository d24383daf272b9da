import { cellsOutsidePrintArea, describeHidden, describeNotice, describePlaces } from '../marks';
import type { Sheet } from '../model';
import { grouped } from '../refusals';
import { LONGEST_CELL_TEXT } from './cell-xml';
import { printedNotes } from './printed-notes';

/** All that the print-out lacks or shows otherwise than the source. */
export function cautionsOn(sheet: Sheet): string[] {
  const hidden = describeHidden(sheet);
  const listed = printedNotes(sheet).length;
  const unlisted = sheet.notes.length - listed;
  const outside = cellsOutsidePrintArea(sheet);
  const isCut = sheet.rows.some(({ cells }) =>
    cells.some(({ text }) => text.length > LONGEST_CELL_TEXT),
  );
  return [
    hidden && `原表${hidden}，未打印`,
    outside.length > 0 && `原表打印区域以外还有内容${describePlaces(outside)}，未打印`,
    listed > 0 && `有 ${listed} 处批注、勾选项或文本框，已列在该单末尾`,
    unlisted > 0 && `原表不打印的单元格上有 ${unlisted} 处批注、勾选项或文本框，未打印`,
    ...sheet.notices.map(describeNotice),
    isCut && `有单元格超过 Excel 的 ${grouped(LONGEST_CELL_TEXT)} 字上限，后面的文字已省略`,
  ].filter((caution): caution is string => Boolean(caution));
}
