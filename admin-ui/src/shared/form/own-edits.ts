// Every form merges the user's edits with a colleague's by the rule in this file.

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof File);

const isList = (value: unknown): value is unknown[] => Array.isArray(value);

function comparable(value: unknown): unknown {
  if (value instanceof File) return [value.name, value.size, value.lastModified];
  // The order in which boxes were ticked means nothing.
  if (isList(value))
    return value.some(hasFields) ? value.map(comparable) : value.map(textOf).sort();
  // react-admin turns an emptied input into null.
  if (!hasFields(value)) return value ?? '';
  const filled = Object.keys(value).filter((name) => (value[name] ?? '') !== '');
  return Object.fromEntries(filled.sort().map((name) => [name, comparable(value[name])]));
}

/** Turns an input's value into text, which is equal for two values that mean the same. */
export const textOf = (value: unknown): string => JSON.stringify(comparable(value));

export const saysTheSame = (a: unknown, b: unknown) => textOf(a) === textOf(b);

/** A row is known by its id or its product type. A tick, or a row with neither, is known by its value. */
function byKey(list: unknown[]): Map<string, unknown> {
  const rows = new Map<string, unknown>();
  for (const row of list) {
    let key = textOf(hasFields(row) ? (row.id ?? row.product_type_name ?? row) : row);
    while (rows.has(key)) key += '+';
    rows.set(key, row);
  }
  return rows;
}

/**
 * Lists the keys of `leading`. A key that only `other` has is put after the key that it follows in
 * `other`.
 */
function interleave(leading: Map<string, unknown>, other: Map<string, unknown>): string[] {
  const first: string[] = [];
  const runs = new Map([...leading.keys()].map((key) => [key, [key]]));
  let run = first;
  for (const key of other.keys()) {
    const known = runs.get(key);
    if (known) run = known;
    else run.push(key);
  }
  return [...first, ...[...runs.values()].flat()];
}

function mergeLists(...lists: [before: unknown[], own: unknown[], latest: unknown[]]): unknown[] {
  const [before, own, latest] = [byKey(lists[0]), byKey(lists[1]), byKey(lists[2])];
  const wereIn = [...before.keys()].filter((key) => own.has(key));
  const isReordered = [...own.keys()]
    .filter((key) => before.has(key))
    .some((key, index) => key !== wereIn[index]);
  return (isReordered ? interleave(own, latest) : interleave(latest, own))
    .map((key) => withOwnEdits(before.get(key), own.get(key), latest.get(key)))
    .filter((row) => row !== undefined);
}

function mergeFields(before: Fields, own: Fields, latest: Fields): Fields {
  const names = Object.keys({ ...latest, ...own });
  const merged = names.map((name) => [name, withOwnEdits(before[name], own[name], latest[name])]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined)) as Fields;
}

/**
 * Lays what the user changed, from `before` to `own`, over `latest`: tick by tick, row by row and
 * field by field. Where both changed the very same thing, the user's value stands.
 */
export function withOwnEdits<Value>(before: Value, own: Value, latest: Value): Value {
  if (saysTheSame(own, before)) return latest;
  if (saysTheSame(latest, before)) return own;
  if (isList(before) && isList(own) && isList(latest)) {
    return mergeLists(before, own, latest) as Value;
  }
  if (hasFields(own) && hasFields(latest)) {
    return mergeFields(hasFields(before) ? before : {}, own, latest) as Value;
  }
  return own;
}
