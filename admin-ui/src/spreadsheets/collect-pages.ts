import { LIMITS } from '@contract';
import { SheetError } from './refusals';
import type { JobControls } from './job';

export interface PagedSource<Item, Kept> {
  /** What the list holds, for the message: 订单. */
  noun: string;
  fetchPage: (page: number, size: number) => Promise<{ data: Item[]; total?: number }>;
  /** Lets a long export hold only what it writes. */
  keep: (item: Item) => Kept;
}

interface Keyed {
  id: number | string;
}

const ATTEMPTS = 4;

/** Undefined when the list changed between two pages, so that a row may have slipped past. */
async function readAllPages<Item extends Keyed, Kept>(
  { fetchPage, keep }: PagedSource<Item, Kept>,
  { signal, onProgress }: JobControls,
) {
  const rows = new Map<Keyed['id'], Kept>();
  let expected: number | undefined;
  for (let page = 1; ; page++) {
    const { data, total = 0 } = await fetchPage(page, LIMITS.maxPageSize);
    signal.throwIfAborted();
    if (total !== (expected ??= total)) return undefined;
    for (const item of data) rows.set(item.id, keep(item));
    onProgress({ done: rows.size, total });
    if (page * LIMITS.maxPageSize >= total) {
      return rows.size === total ? [...rows.values()] : undefined;
    }
  }
}

/** Every item exactly once, in the list's order, though colleagues go on working. */
export async function collectPages<Item extends Keyed, Kept>(
  source: PagedSource<Item, Kept>,
  controls: JobControls,
): Promise<Kept[]> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const rows = await readAllPages(source, controls);
    if (rows) return rows;
  }
  throw new SheetError(`导出期间${source.noun}不断变动，请缩小筛选范围或稍后重试`);
}
