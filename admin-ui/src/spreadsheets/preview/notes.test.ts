import { buildXlsx, merges, row, sheetData } from '../fixtures/build-xlsx';
import { readWorkbook } from '../read/read-workbook';
import { layOutSheet } from './layout';
import { placeNotes } from './notes';

test('a note shows in its cell or its merge, and is otherwise listed', async () => {
  const xml = sheetData(row(['门号']), row(['FM1', 900]), row(['FM2', 950], 'hidden="1"'));
  const [sheet] = (await readWorkbook(buildXlsx({ sheets: { 下料: xml + merges('A1:B1') } })))
    .sheets;
  const note = (row, column) => ({ kind: 'comment', row, column, text: '改' });
  const [inMerge, inCell, inHiddenRow, beyond] = [note(0, 1), note(1, 1), note(2, 1), note(1, 7)];
  sheet.notes = [inMerge, inCell, inHiddenRow, beyond];

  const { inCells, elsewhere } = placeNotes(sheet, layOutSheet(sheet, false));
  expect(Object.fromEntries(inCells)).toEqual({ '0:0': [inMerge], '1:1': [inCell] });
  expect(elsewhere).toEqual([inHiddenRow, beyond]);
  expect(placeNotes(sheet, layOutSheet(sheet, true)).elsewhere).toEqual([beyond]);
});
