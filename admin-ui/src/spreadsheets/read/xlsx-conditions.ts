import type { ConditionalFormat } from './conditional-formats';
import { comparison, OWN_CELL, parseComparison, parseOperand } from './conditions';
import type { Condition, ReferenceParser } from './conditions';
import { childOf, childrenOf, isOn, numberIn, textOf } from './markup';
import type { Element } from './markup';
import { a1Ranges, a1Reference } from './ranges';
import type { ColorReader } from './xlsx-colors';
import { readFont } from './xlsx-styles';

const OPERATORS: Record<string, string> = {
  equal: '=',
  notEqual: '<>',
  lessThan: '<',
  lessThanOrEqual: '<=',
  greaterThan: '>',
  greaterThanOrEqual: '>=',
};

function readCondition(rule: Element, parseReference: ReferenceParser): Condition | undefined {
  const { type, operator = '', text } = rule.attributes;
  const formulas = [...childrenOf(rule, 'formula'), ...childrenOf(rule, 'f')].map(textOf);
  switch (type) {
    case 'duplicateValues':
    case 'uniqueValues':
      return type;
    case 'expression':
      return parseComparison(formulas[0] ?? '', parseReference);
    case 'cellIs':
      return comparison(OPERATORS[operator] ?? operator, [
        OWN_CELL,
        ...formulas.map((formula) => parseOperand(formula, parseReference)),
      ]);
    default:
      // Excel takes * and ? in the text as wildcards.
      return /[*?]/.test(text ?? '') ? undefined : comparison(type, [OWN_CELL, text]);
  }
}

function readLook(dxf: Element, readColor: ColorReader): ConditionalFormat['look'] {
  const font = childOf(dxf, 'font');
  const { color, bold, italic, strike, underline } = font ? readFont(font, readColor) : {};
  const [fill] = childrenOf(childOf(dxf, 'fill'));
  // Unlike a cell's, a rule's solid fill is its background colour.
  const fillColor =
    readColor(childOf(fill, 'bgColor')) ??
    readColor(childOf(fill, 'fgColor') ?? childOf(childOf(fill, 'stop'), 'color'));
  const isFilled = fillColor && fill?.attributes.patternType !== 'none';
  return {
    font: {
      color,
      underline,
      ...(bold && { bold }),
      ...(italic && { italic }),
      ...(strike && { strike }),
    },
    fill: isFilled ? { pattern: 'solid', color: fillColor } : undefined,
  };
}

/** One `conditionalFormatting`, or its twin among the extensions of Excel 2010. */
export function readConditionalFormats(group: Element, dxfs: Element[], readColor: ColorReader) {
  const ranges = a1Ranges(group.attributes.sqref ?? textOf(childOf(group, 'sqref')));
  return childrenOf(group, 'cfRule').map((rule) => {
    const { dxfId, priority, stopIfTrue, type = '' } = rule.attributes;
    const dxf = childOf(rule, 'dxf') ?? dxfs[Number(dxfId)];
    const look = dxf ? readLook(dxf, readColor) : {};
    const isDrawable = !childOf(rule, type) && !childOf(dxf, 'numFmt');
    return {
      ranges,
      condition: isDrawable ? readCondition(rule, a1Reference(ranges)) : undefined,
      look: isDrawable || look?.font?.strike ? look : undefined,
      isFinal: isOn(stopIfTrue),
      priority: numberIn(priority) ?? 0,
    };
  });
}
