/** Finds which line each row of a revised table is, so that the line keeps its stock and history. */
import { doorSize } from '@contract';
import type { DoorField, DoorLine } from '@contract';
import { bare } from '../import/table-rows';

/** From the position of a revised line to that of the line it was, or to null for a new one. */
export type Pairs = Map<number, number | null>;

export interface Question {
  /** The position of the revised line. */
  id: number;
  /** The positions of the lines that it may be. */
  candidates: number[];
}

export interface Revision {
  current: readonly DoorLine[];
  revised: readonly DoorLine[];
  /** What the revised table has a column for. */
  fields: readonly DoorField[];
}

const MOST_CANDIDATES = 30;

/** 1#楼 is 1号楼, and 左 is 左开. */
const KEYS = {
  building: (line: DoorLine) => bare(line.building).replace(/(#|号)?[楼栋幢]$|#$/, ''),
  mark: (line: DoorLine) => bare(line.mark),
  hand: (line: DoorLine) => bare(line.hand).replace(/开$/, ''),
  width: doorSize,
};
type Key = keyof typeof KEYS;

/** The revised line, with what its table does not say taken from the line that it was. */
function merged(before: DoorLine, after: DoorLine, fields: readonly DoorField[]): DoorLine {
  const given = fields.filter((field) => field !== 'product_type_names' || after[field].length > 0);
  const values = Object.fromEntries(given.map((field) => [field, after[field]]));
  return { ...before, ...values, remake: undefined };
}

function groupBy(positions: Iterable<number>, keyOf: (position: number) => string) {
  const groups = new Map<string, number[]>();
  for (const position of positions) {
    const key = keyOf(position);
    const group = groups.get(key);
    if (group) group.push(position);
    else groups.set(key, [position]);
  }
  return groups;
}

/** Pairs what is certain, and asks about the rest. */
export function matchRevision({ current, revised, fields }: Revision) {
  const pairs: Pairs = new Map();
  const [oldLeft, newLeft] = [new Set(current.keys()), new Set(revised.keys())];

  /** The lines not yet paired, old beside new, in groups that agree in these ways. */
  function alike(keys: Key[], alsoIn: readonly DoorField[] = []) {
    const given = keys.filter((key) => fields.includes(key));
    const keyIn = (lines: readonly DoorLine[]) => (position: number) => {
      const line = lines[position];
      return JSON.stringify(
        line && [given.map((key) => KEYS[key](line)), alsoIn.map((field) => line[field])],
      );
    };
    const before = groupBy(oldLeft, keyIn(current));
    return [...groupBy(newLeft, keyIn(revised))].map(([key, news]) => ({
      olds: before.get(key) ?? [],
      news,
    }));
  }

  function pair({ olds, news }: { olds: number[]; news: number[] }) {
    news.forEach((position, index) => {
      const was = olds[index];
      if (was === undefined) return;
      pairs.set(position, was);
      newLeft.delete(position);
      oldLeft.delete(was);
    });
  }

  const identity: Key[] = ['building', 'mark', 'hand'];
  const details = fields.filter((field) => !(identity as string[]).includes(field));
  // Twins that all stay as they were keep their order. If one of them goes, only she knows which.
  alike(identity, details)
    .filter(({ olds, news }) => olds.length <= news.length)
    .forEach(pair);
  for (const keys of [[...identity, 'width' as const], identity]) {
    alike(keys)
      .filter(({ olds, news }) => olds.length === 1 && news.length === 1)
      .forEach(pair);
  }

  // A line whose hand, building or mark was corrected looks like one removed and one added.
  const likenesses: Key[][] = [
    identity,
    ['building', 'mark'],
    ['mark', 'hand'],
    ['building', 'hand', 'width'],
  ];
  const candidates = new Map<number, number[]>();
  for (const { olds, news } of likenesses.flatMap((keys) => alike(keys))) {
    for (const position of olds.length > 0 ? news : []) {
      const all = new Set([...(candidates.get(position) ?? []), ...olds.slice(0, MOST_CANDIDATES)]);
      candidates.set(position, [...all].slice(0, MOST_CANDIDATES));
    }
  }
  const questions: Question[] = [...candidates]
    .map(([id, olds]) => ({ id, candidates: olds }))
    .sort((a, b) => a.id - b.id);
  return { pairs, questions };
}

export const withParts = (line: DoorLine, parts: string[]): DoorLine =>
  line.product_type_names.length > 0 ? line : { ...line, product_type_names: parts };

/** The schedule in the revised table's order. A new line with no parts of its own gets `parts`. */
export const applyRevision = (
  { current, revised, fields }: Revision,
  pairs: Pairs,
  parts: string[],
) =>
  revised.map((line, position): DoorLine => {
    const before = current[pairs.get(position) ?? -1];
    return before ? merged(before, line, fields) : withParts(line, parts);
  });
