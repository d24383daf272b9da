/** What XML 2003 shares with the block of XML in a web page that Excel saved. */
import type { ConditionalFormat } from './conditional-formats';
import { comparison, OWN_CELL, parseComparison, parseOperand } from './conditions';
import type { ReferenceParser } from './conditions';
import { cssColor, cssFont, parseDeclarations } from './html-styles';
import { childOf, childrenOf, textOf } from './markup';
import type { Element } from './markup';
import { a1Ranges, a1Reference, r1c1Ranges, r1c1Reference } from './ranges';

const QUALIFIERS: Record<string, string> = {
  Between: 'between',
  NotBetween: 'notBetween',
  Equal: '=',
  NotEqual: '<>',
  Less: '<',
  LessOrEqual: '<=',
  Greater: '>',
  GreaterOrEqual: '>=',
};

function readCondition(rule: Element, parseReference: ReferenceParser) {
  const qualifier = textOf(childOf(rule, 'Qualifier'));
  const values = [...childrenOf(rule, 'Value1'), ...childrenOf(rule, 'Value2')].map(textOf);
  if (!qualifier) return parseComparison(values[0] ?? '', parseReference);
  const operands = values.map((value) => parseOperand(value, parseReference));
  return comparison(QUALIFIERS[qualifier], [OWN_CELL, ...operands]);
}

export function readOfficeConditions(group: Element, notation: 'A1' | 'R1C1'): ConditionalFormat[] {
  const isA1 = notation === 'A1';
  const ranges = (isA1 ? a1Ranges : r1c1Ranges)(textOf(childOf(group, 'Range')).trim());
  return childrenOf(group, 'Condition').map((rule) => {
    const css = parseDeclarations(childOf(rule, 'Format')?.attributes.Style);
    const color = cssColor(css.background);
    return {
      ranges,
      condition: readCondition(rule, isA1 ? a1Reference(ranges) : r1c1Reference),
      look: { font: cssFont(css), fill: color ? { pattern: 'solid', color } : undefined },
      isFinal: true,
    };
  });
}
