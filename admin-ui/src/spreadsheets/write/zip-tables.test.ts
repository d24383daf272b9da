import { unzipSync } from 'fflate';
import { read } from 'xlsx';
import { zipTables } from './zip-tables';

test('every table keeps a file of its own, whatever its name', () => {
  const names = ['A/B', 'a:b', '../宏达'];
  const files = unzipSync(
    zipTables(
      names.map((name) => ({
        fileName: `对账单_${name}.xlsx`,
        sheetName: '对账单',
        columns: [{ header: name, type: 'text' }],
        rows: [],
        timeZone: 'Asia/Shanghai',
      })),
    ),
  );
  const headers = Object.entries(files).map(([name, bytes]) => [
    name,
    read(bytes).Sheets['对账单'].A1.v,
  ]);
  expect(headers).toEqual([
    ['对账单_A_B.xlsx', 'A/B'],
    ['对账单_a_b (2).xlsx', 'a:b'],
    ['对账单_.._宏达.xlsx', '../宏达'],
  ]);
});
