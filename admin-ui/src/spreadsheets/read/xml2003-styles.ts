import { CHINESE_BUILT_IN_FORMATS as BUILT_IN } from '../format/built-in-formats';
import type { Alignment, Borders, Font, Style, TextRun } from '../model';
import { cssColor, tagFont } from './html-styles';
import { childOf, childrenOf, descendantsOf, isOn, numberIn } from './markup';
import type { Element } from './markup';

const NAMED_FORMATS = new Map(
  Object.entries({
    'General Number': 'General',
    'General Date': BUILT_IN[22],
    'Long Date': BUILT_IN[31],
    'Medium Date': BUILT_IN[15],
    'Short Date': BUILT_IN[14],
    'Long Time': BUILT_IN[19],
    'Medium Time': BUILT_IN[18],
    'Short Time': BUILT_IN[20],
    Currency: BUILT_IN[8],
    'Euro Currency': '"€"#,##0.00',
    'Yes/No': '"Yes";"Yes";"No"',
    'True/False': '"True";"True";"False"',
    'On/Off': '"On";"On";"Off"',
    Fixed: BUILT_IN[2],
    Standard: BUILT_IN[4],
    Percent: BUILT_IN[10],
    Scientific: BUILT_IN[11],
  }),
);
const SIDES = new Map<string, keyof Omit<Borders, 'diagonalUp' | 'diagonalDown'>>([
  ['Left', 'left'],
  ['Right', 'right'],
  ['Top', 'top'],
  ['Bottom', 'bottom'],
  ['DiagonalLeft', 'diagonal'],
  ['DiagonalRight', 'diagonal'],
]);
const LINES: Record<string, string> = { Dash: 'dashed', Dot: 'dotted', Double: 'double' };
const WEIGHTS = ['hair', 'thin', 'medium', 'thick'];
const STACKED_TEXT = 255;

/** The .xlsx name of a choice, if it is one of these. */
const choice = (name: string | undefined, choices: string) =>
  choices.split(' ').find((each) => each === name?.toLowerCase());

const readFont = ({ attributes }: Element): Font => ({
  name: attributes.FontName,
  size: numberIn(attributes.Size),
  color: cssColor(attributes.Color),
  bold: isOn(attributes.Bold),
  italic: isOn(attributes.Italic),
  strike: isOn(attributes.StrikeThrough),
  underline: choice(attributes.Underline?.replace('Accounting', ''), 'single double'),
  position: choice(attributes.VerticalAlign, 'superscript subscript'),
});

function readFill({ attributes: { Color, Pattern = 'None', PatternColor } }: Element) {
  const color = cssColor(Color);
  if (Pattern === 'None') return undefined;
  if (Pattern === 'Solid') return color ? { pattern: 'solid', color } : undefined;
  return { pattern: 'lightUp', color: cssColor(PatternColor), background: color };
}

function readBorders(element: Element): Borders {
  const borders: Borders = {};
  for (const { attributes } of childrenOf(element)) {
    const { Position = '', LineStyle = 'None', Weight, Color } = attributes;
    const side = SIDES.get(Position);
    if (!side || LineStyle === 'None') continue;
    const style = LINES[LineStyle] ?? WEIGHTS[Number(Weight)] ?? 'thin';
    borders[side] = { style, color: cssColor(Color) };
    if (Position === 'DiagonalLeft') borders.diagonalDown = true;
    if (Position === 'DiagonalRight') borders.diagonalUp = true;
  }
  return borders;
}

function readAlignment({ attributes }: Element): Alignment {
  const degrees = numberIn(attributes.Rotate) ?? 0;
  const textRotation = degrees < 0 ? 90 - degrees : degrees;
  return {
    horizontal: choice(attributes.Horizontal, 'left center right justify distributed'),
    vertical: choice(attributes.Vertical, 'top center bottom'),
    wrapText: isOn(attributes.WrapText),
    shrinkToFit: isOn(attributes.ShrinkToFit),
    indent: numberIn(attributes.Indent),
    textRotation: isOn(attributes.VerticalText) ? STACKED_TEXT : textRotation,
  };
}

/** A part that the style lacks comes whole from its parent. */
export function readStyle(element: Element, parent: Style = {}): Style {
  const part = <T>(name: string, read: (part: Element) => T, inherited: T) => {
    const own = childOf(element, name);
    return own ? read(own) : inherited;
  };
  const format = childOf(element, 'NumberFormat')?.attributes.Format;
  return {
    format: format ? (NAMED_FORMATS.get(format) ?? format) : parent.format,
    font: part('Font', readFont, parent.font),
    fill: part('Interior', readFill, parent.fill),
    borders: part('Borders', readBorders, parent.borders),
    alignment: part('Alignment', readAlignment, parent.alignment),
  };
}

/** Of a cell's or a comment's text that holds tags such as `<S>`. */
export function readRuns(data: Element | undefined, cellFont: Font = {}): TextRun[] {
  const runsIn = (parent: Element | undefined, font: Font): TextRun[] =>
    parent?.children.flatMap((child) =>
      typeof child === 'string'
        ? [{ text: child, font }]
        : runsIn(child, { ...font, ...tagFont(child) }),
    ) ?? [];
  // Where tags strike a part, the cell's own strike-through is only that of its first character.
  const strikesParts = descendantsOf(data, 'S').length > 0;
  return runsIn(data, strikesParts ? { ...cellFont, strike: false } : cellFont);
}
