import { IMPORT_LIST_NAMES, checkInput, importInput, importOutline } from '@contract';
import type { ImportInput } from '@contract';
import { parseInput } from '@api/platform/http/route-schemas';
import { letReadsFinish } from './progress';

const ROWS_AT_ONCE = 1000;

/** Counts the lists, and then checks their rows in slices, between which other requests go on. */
export async function parseLists(body: object): Promise<ImportInput> {
  const outline = parseInput(importOutline, body);
  const lists = IMPORT_LIST_NAMES.flatMap((list) => {
    const rows = outline[list];
    return Array.isArray(rows) ? [{ list, rows: rows as unknown[] }] : [];
  });
  const emptied = Object.fromEntries(lists.map(({ list }) => [list, []]));
  const input = parseInput(importInput, { ...outline, ...emptied });
  for (const { list, rows } of lists) {
    const checked: unknown[] = [];
    for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
      await letReadsFinish();
      const { data } = checkInput(importInput, { [list]: rows.slice(start, start + ROWS_AT_ONCE) });
      // A refusal names the faults of every list, each by its row in the whole list.
      if (!data) return parseInput(importInput, body);
      checked.push(...(data[list] ?? []));
    }
    Object.assign(input, { [list]: checked });
  }
  return input;
}
