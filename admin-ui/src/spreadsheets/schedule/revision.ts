/** Finds which line each row of a revised table is, so that the line keeps its stock and history. */
import { doorSize, markOrSize } from '@contract';
import type { DoorField, DoorLine } from '@contract';
import { bare } from '../table/table-rows';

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

/** 1#楼 is 1号楼, and 左 is 左开. A mark usually holds the size, so FM乙1021 is of the kind FM乙. */
const KEYS = {
  building: {
    field: 'building',
    of: (line) => bare(line.building).replace(/(#|号)?[楼栋幢]$|#$/, ''),
  },
  mark: { field: 'mark', of: (line) => bare(markOrSize(line)) },
  kind: { field: 'mark', of: (line) => bare(line.mark).replace(/\d{4}/, '') },
  hand: { field: 'hand', of: (line) => bare(line.hand).replace(/开$/, '') },
  size: { field: 'width', of: doorSize },
} satisfies Record<string, { field: DoorField; of: (line: DoorLine) => string }>;
type Key = keyof typeof KEYS;

/** The revised line, with what its table does not say taken from the line that it was. */
function merged(before: DoorLine, after: DoorLine, fields: readonly DoorField[]): DoorLine {
  const given = fields.filter((field) => field !== 'product_type_names' || after[field].length > 0);
  const values = Object.fromEntries(given.map((field) => [field, after[field]]));
  return { ...before, ...values, remake: undefined };
}

function positionsBy(lines: readonly DoorLine[], keyOf: (line: DoorLine) => string) {
  const groups = new Map<string, number[]>();
  for (const [position, line] of lines.entries()) {
    const key = keyOf(line);
    const group = groups.get(key);
    if (group) group.push(position);
    else groups.set(key, [position]);
  }
  return groups;
}

const IDENTITY: Key[] = ['building', 'mark', 'hand'];

/** A line whose hand, building or mark was corrected looks like one removed and one added. */
const LIKENESSES: Key[][] = [
  [...IDENTITY, 'size'],
  IDENTITY,
  ['building', 'mark'],
  ['mark', 'hand'],
  ['building', 'hand', 'size'],
  ['building', 'hand', 'kind'],
];

/** The positions of old and new lines, in groups that agree in these ways. */
function alike({ current, revised, fields }: Revision, keys: Key[], alsoIn: DoorField[] = []) {
  const given = keys
    // In a table without marks, a line goes by its size.
    .map((key) => (key === 'mark' && !fields.includes('mark') ? 'size' : key))
    .filter((key) => fields.includes(KEYS[key].field));
  const keyOf = (line: DoorLine) =>
    JSON.stringify([given.map((key) => KEYS[key].of(line)), alsoIn.map((field) => line[field])]);
  const before = positionsBy(current, keyOf);
  return [...positionsBy(revised, keyOf)].map(([key, news]) => ({
    olds: before.get(key) ?? [],
    news,
  }));
}

/**
 * A quantity never says which line a row is, and neither does being the last one left over. So rows
 * that differ only in quantity are paired only if each old one still stands in its place.
 */
function certainPairs(revision: Revision): Pairs {
  const { current, revised, fields } = revision;
  const details = fields.filter(
    (field) => field !== 'quantity' && !IDENTITY.some((key) => key === field),
  );
  const twins = alike(revision, IDENTITY, details);
  const unchanged = twins.filter(({ olds, news }) =>
    olds.every((was, at) => current[was]?.quantity === revised[news[at] ?? -1]?.quantity),
  );
  const single = [twins, alike(revision, [...IDENTITY, 'size']), alike(revision, IDENTITY)]
    .flat()
    .filter(({ olds, news }) => olds.length === 1 && news.length === 1);
  const pairs: Pairs = new Map();
  for (const { olds, news } of [...unchanged, ...single]) {
    olds.forEach((was, at) => pairs.set(news[at] ?? -1, was));
  }
  return pairs;
}

/** Pairs what is certain, and asks about the rest. */
export function matchRevision(revision: Revision) {
  const pairs = certainPairs(revision);
  const taken = new Set(pairs.values());
  const candidates = new Map<number, number[]>();
  for (const { olds, news } of LIKENESSES.flatMap((keys) => alike(revision, keys))) {
    const free = olds.filter((was) => !taken.has(was)).slice(0, MOST_CANDIDATES);
    for (const position of free.length > 0 ? news.filter((at) => !pairs.has(at)) : []) {
      const all = new Set([...(candidates.get(position) ?? []), ...free]);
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
