import { DEFAULT_FONT } from '../measure';
import { memoize } from '../memoize';
import { BORDER_SIDES, NO_STYLE } from '../model';
import type { Borders, Font, Style } from '../model';
import { SHEET_NAMESPACE, tag } from './xml';

const FIRST_CUSTOM_FORMAT = 164;

const colorXml = (name: string, hex?: string) => (hex ? tag(name, { rgb: `FF${hex}` }) : '');

/** The name goes in `name` in the style table and in `rFont` in a run of text. */
export const fontXml = (font: Font, nameTag: 'name' | 'rFont'): string =>
  [
    font.bold && tag('b'),
    font.italic && tag('i'),
    font.strike && tag('strike'),
    font.underline && tag('u', { val: font.underline }),
    font.position && tag('vertAlign', { val: font.position }),
    tag('sz', { val: font.size ?? DEFAULT_FONT.size }),
    colorXml('color', font.color),
    tag(nameTag, { val: font.name ?? DEFAULT_FONT.name }),
  ]
    .filter(Boolean)
    .join('');

const fillXml = ({ pattern, color, background }: Style['fill'] = { pattern: 'none' }) =>
  tag(
    'fill',
    {},
    tag(
      'patternFill',
      { patternType: pattern },
      colorXml('fgColor', color) + colorXml('bgColor', background),
    ),
  );

const bordersXml = (borders: Borders = {}) =>
  tag(
    'border',
    { diagonalUp: borders.diagonalUp, diagonalDown: borders.diagonalDown },
    BORDER_SIDES.map((side) =>
      tag(side, { style: borders[side]?.style }, colorXml('color', borders[side]?.color)),
    ).join(''),
  );

/** Numbers distinct entries in the order in which they are first seen. */
class Registry {
  readonly entries: string[] = [];
  readonly idOf = memoize((entry: string) => this.entries.push(entry) - 1);

  xml(name: string, entries = this.entries): string {
    return entries.length > 0 ? tag(name, { count: entries.length }, entries.join('')) : '';
  }
}

/** Equal styles from different files share one entry, since Excel allows only 64,000. */
export class StyleTable {
  private readonly formats = new Registry();
  private readonly fonts = new Registry();
  private readonly fills = new Registry();
  private readonly borders = new Registry();
  private readonly styles = new Registry();

  readonly idOf = memoize(({ format = 'General', font, fill, borders, alignment }: Style) => {
    const parts = {
      numFmtId: format === 'General' ? 0 : FIRST_CUSTOM_FORMAT + this.formats.idOf(format),
      fontId: this.fonts.idOf(tag('font', {}, fontXml(font ?? {}, 'name'))),
      fillId: this.fills.idOf(fillXml(fill)),
      borderId: this.borders.idOf(bordersXml(borders)),
      xfId: 0,
      applyNumberFormat: true,
      applyFont: true,
      applyFill: true,
      applyBorder: true,
      applyAlignment: true,
    };
    return this.styles.idOf(tag('xf', parts, alignment ? tag('alignment', { ...alignment }) : ''));
  });

  constructor() {
    // Excel reserves the first style and the first two fills.
    this.idOf(NO_STYLE);
    this.fills.idOf(fillXml({ pattern: 'gray125' }));
  }

  xml(): string {
    const formats = this.formats.entries.map((formatCode, index) =>
      tag('numFmt', { numFmtId: FIRST_CUSTOM_FORMAT + index, formatCode }),
    );
    const normal = tag('xf', { numFmtId: 0, fontId: 0, fillId: 0, borderId: 0 });
    const sections = [
      this.formats.xml('numFmts', formats),
      this.fonts.xml('fonts'),
      this.fills.xml('fills'),
      this.borders.xml('borders'),
      tag('cellStyleXfs', { count: 1 }, normal),
      this.styles.xml('cellXfs'),
      tag('cellStyles', { count: 1 }, tag('cellStyle', { name: 'Normal', xfId: 0, builtinId: 0 })),
    ];
    return tag('styleSheet', { xmlns: SHEET_NAMESPACE }, sections.join(''));
  }
}
