import { buildXlsx, merges, row, sheetData } from '../fixtures/build-xlsx';
import { readWorkbook } from '../read/read-workbook';
import { layOutSheet, placeCells } from './layout';

async function layOut(xml, showHidden = false) {
  const [sheet] = (await readWorkbook(buildXlsx({ sheets: { 一: xml } }))).sheets;
  const { bands, columns } = layOutSheet(sheet, showHidden);
  return bands.map((band) =>
    placeCells(band, columns).map(({ cells }) =>
      cells.map(({ cell, rowSpan, colSpan }) => `${cell?.text ?? ''} ${rowSpan}x${colSpan}`),
    ),
  );
}

test('a merge that starts in a hidden row and column still shows its value', async () => {
  const xml =
    '<cols><col min="1" max="1" hidden="1"/></cols>' +
    sheetData(row(['甲', '', 1], 'hidden="1"'), row(['', '', 2]), row(['', '', 3])) +
    merges('A1:B3');
  expect(await layOut(xml)).toEqual([[['甲 2x1', '2 1x1'], ['3 1x1']]]);
  expect(await layOut(xml, true)).toEqual([[['甲 3x2', '1 1x1'], ['2 1x1'], ['3 1x1']]]);
});

test('a band stretches over a short merge, and a tall merge repeats in each band', async () => {
  const rows = sheetData(row(['甲', 1]).repeat(400));
  const short = await layOut(rows + merges('A39:A43'));
  expect(short[0]).toHaveLength(43);
  expect(short.flat()).toHaveLength(400);

  const tall = await layOut(rows + merges('A1:A400'));
  expect(tall.map((band) => band[0][0])).toEqual(['甲 160x1', '甲 160x1', '甲 80x1']);
});
