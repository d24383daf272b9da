import { CHINESE_BUILT_IN_FORMATS } from '../format/built-in-formats';
import { BORDER_SIDES } from '../model';
import type { Alignment, Borders, Font, Style } from '../model';
import { childOf, childrenOf, isOn, numberIn } from './markup';
import type { Element } from './markup';
import type { ColorReader } from './xlsx-colors';

export function readFont(font: Element, readColor: ColorReader): Font {
  const valueOf = (name: string, whenBare?: string) => {
    const element = childOf(font, name);
    return element && (element.attributes.val ?? whenBare);
  };
  const underline = valueOf('u', 'single');
  return {
    name: valueOf('name') ?? valueOf('rFont'),
    size: numberIn(valueOf('sz')),
    color: readColor(childOf(font, 'color')),
    bold: isOn(valueOf('b', '1')),
    italic: isOn(valueOf('i', '1')),
    strike: isOn(valueOf('strike', '1')),
    underline: underline === 'none' ? undefined : underline,
    position: valueOf('vertAlign'),
  };
}

function readFill(fill: Element, readColor: ColorReader): Style['fill'] {
  const stop = childOf(childOf(fill, 'gradientFill'), 'stop');
  const patternFill = childOf(fill, 'patternFill');
  const pattern = stop ? 'solid' : (patternFill?.attributes.patternType ?? 'none');
  const color = readColor(childOf(stop, 'color') ?? childOf(patternFill, 'fgColor'));
  // A solid fill with no colour would print black.
  if (pattern === 'none' || (pattern === 'solid' && !color)) return undefined;
  return { pattern, color, background: readColor(childOf(patternFill, 'bgColor')) };
}

function readBorders(border: Element, readColor: ColorReader): Borders {
  const { diagonalUp, diagonalDown } = border.attributes;
  const borders: Borders = { diagonalUp: isOn(diagonalUp), diagonalDown: isOn(diagonalDown) };
  for (const side of BORDER_SIDES) {
    const line = childOf(border, side);
    const style = line?.attributes.style ?? 'none';
    if (style !== 'none') borders[side] = { style, color: readColor(childOf(line, 'color')) };
  }
  return borders;
}

const readAlignment = ({ attributes }: Element): Alignment => ({
  horizontal: attributes.horizontal,
  vertical: attributes.vertical,
  wrapText: isOn(attributes.wrapText),
  shrinkToFit: isOn(attributes.shrinkToFit),
  indent: numberIn(attributes.indent),
  textRotation: numberIn(attributes.textRotation),
});

/** The styles that cells refer to by position. */
export function readStyles(styleSheet: Element | undefined, readColor: ColorReader): Style[] {
  const list = (name: string) => childrenOf(childOf(styleSheet, name));
  const formats: Record<number, string | undefined> = { ...CHINESE_BUILT_IN_FORMATS };
  for (const { attributes } of list('numFmts')) {
    formats[Number(attributes.numFmtId)] = attributes.formatCode;
  }
  const fonts = list('fonts').map((font) => readFont(font, readColor));
  const fills = list('fills').map((fill) => readFill(fill, readColor));
  const borders = list('borders').map((border) => readBorders(border, readColor));

  return list('cellXfs').map((xf) => {
    const { numFmtId, fontId, fillId, borderId } = xf.attributes;
    const alignment = childOf(xf, 'alignment');
    return {
      format: formats[Number(numFmtId)],
      font: fonts[Number(fontId ?? 0)],
      fill: fills[Number(fillId)],
      borders: borders[Number(borderId)],
      alignment: alignment && readAlignment(alignment),
    };
  });
}
