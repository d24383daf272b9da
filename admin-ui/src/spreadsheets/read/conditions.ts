import type { CellValue } from '../model';
import { numberIn } from './markup';

/** A coordinate that is not fixed counts from the cell being formatted. */
export interface Reference {
  row: number;
  column: number;
  isRowFixed?: boolean;
  isColumnFixed?: boolean;
}

export type Operand = CellValue | Reference;
type Value = CellValue | undefined;

export const OWN_CELL: Reference = { row: 0, column: 0 };

const lowerText = (value: Value) => String(value ?? '').toLowerCase();
const KIND_ORDER = ['number', 'string', 'boolean'];

/** As Excel orders values: a blank equals both 0 and "", and any text is above any number. */
function compare(first: Value, second: Value): number {
  const a = first ?? (typeof second === 'string' ? '' : 0);
  const b = second ?? (typeof first === 'string' ? '' : 0);
  if (typeof a !== typeof b) return KIND_ORDER.indexOf(typeof a) - KIND_ORDER.indexOf(typeof b);
  return typeof a === 'string' ? lowerText(a).localeCompare(lowerText(b)) : Number(a) - Number(b);
}

const TESTS = new Map(
  Object.entries<(...values: Value[]) => boolean>({
    '=': (a, b) => compare(a, b) === 0,
    '<>': (a, b) => compare(a, b) !== 0,
    '<': (a, b) => compare(a, b) < 0,
    '<=': (a, b) => compare(a, b) <= 0,
    '>': (a, b) => compare(a, b) > 0,
    '>=': (a, b) => compare(a, b) >= 0,
    between: (a, low, high) => compare(a, low) * compare(a, high) <= 0,
    notBetween: (a, low, high) => compare(a, low) * compare(a, high) > 0,
    containsText: (a, b) => lowerText(a).includes(lowerText(b)),
    notContainsText: (a, b) => !lowerText(a).includes(lowerText(b)),
    beginsWith: (a, b) => lowerText(a).startsWith(lowerText(b)),
    endsWith: (a, b) => lowerText(a).endsWith(lowerText(b)),
  }),
);

export interface Comparison {
  test: (...values: Value[]) => boolean;
  operands: Operand[];
}

export type Condition = Comparison | 'duplicateValues' | 'uniqueValues';

/** Nothing, if the operator or an operand is not understood. */
export function comparison(
  operator: string | undefined,
  operands: (Operand | undefined)[],
): Comparison | undefined {
  const test = TESTS.get(operator ?? '');
  if (!test || operands.length < test.length) return undefined;
  return operands.every((operand) => operand !== undefined) ? { test, operands } : undefined;
}

export type ReferenceParser = (text: string) => Reference | undefined;

export function parseOperand(text: string, parseReference: ReferenceParser): Operand | undefined {
  const quoted = /^"([^"]*)"$/.exec(text)?.[1];
  if (/^(true|false)$/i.test(text)) return /^t/i.test(text);
  return quoted ?? numberIn(text) ?? parseReference(text);
}

/** Understands one comparison, such as `$E2="作废"`. Formulas are never calculated. */
export function parseComparison(formula: string, parseReference: ReferenceParser) {
  const [, left = '', operator, right = ''] = /^=?([^<>=]+)(<>|[<>]=?|=)(.+)$/.exec(formula) ?? [];
  const operands = [left, right].map((text) => parseOperand(text.trim(), parseReference));
  return comparison(operator, operands);
}
