import { cellRange } from '../addresses';
import { memoize } from '../memoize';
import type { Font, Style, TextRun } from '../model';
import { REFUSALS, SHEET_LIMITS, SheetError } from '../refusals';
import { Look, parseDeclarations } from './html-styles';
import { contentOf, isCell, isCommentBody } from './html-text';
import { childOf, childrenOf, descendantsOf, findElements, numberIn } from './markup';
import { scanMarkup, textOf } from './markup';
import type { Element } from './markup';
import { noteText } from './notes';
import { readOfficeConditions } from './office-xml';
import { a1Ranges } from './ranges';
import { Budget, SheetBuilder } from './sheet-builder';
import type { ReadSheets } from './sheet-builder';
import { isTypedNumber, TEXT_SHEET_NAME, typedTextPutter } from './typed-text';

const contains = (element: Element, name: string): boolean =>
  childrenOf(element).some((child) => child.name === name || contains(child, name));

/** Old pages wrap cells in `<form>` or `<font>`. */
const cellsOf = (row: Element, look: Look): [Element, Look][] =>
  childrenOf(row).flatMap((child): [Element, Look][] =>
    isCell(child) ? [[child, look.of(child)]] : cellsOf(child, look.of(child)),
  );

const commentBodies = (parent: Element): Element[] =>
  childrenOf(parent).flatMap((child) => (isCommentBody(child) ? [child] : commentBodies(child)));

const spanOf = ({ attributes }: Element, name: string) =>
  Math.max(1, Math.floor(numberIn(attributes[name]) ?? 1));

/** Excel also spans the empty cells that a long text runs over, and says that this is no merge. */
const isOverflow = ({ attributes }: Element) =>
  /span/.test(parseDeclarations(attributes.style)['mso-ignore'] ?? '');

/** A browser makes a row as high as its text, but Excel keeps a height that was set by hand. */
function heightOf({ attributes }: Element): number | undefined {
  const { height = '', 'mso-height-source': source } = parseDeclarations(attributes.style);
  return source === 'userset' && height.endsWith('pt') ? parseFloat(height) : undefined;
}

/** Struck or raised digits are not part of the number beside them. */
const isOneValue = (runs: TextRun[]) =>
  new Set(runs.map(({ font }) => [font?.strike, font?.position].join())).size === 1;

const SHOWN_NUMBER = /^([¥￥$]?)(-?\d[\d,]*)(\.\d+)?(\s*[^\d\s"]{0,3})$/;

/**
 * Excel gives a cell's number in `x:num` where the text is rounded, shortened or only `###`. A date
 * has one too, far from any figure that it shows, and stays text.
 */
function storedNumber(text: string, value: number | undefined) {
  if (value === undefined) return undefined;
  if (/^(#+|\d(\.\d+)?E\+\d+)$/.test(text)) return { value };
  const [, sign, whole, decimals = '', unit] = SHOWN_NUMBER.exec(text) ?? [];
  if (!whole || Math.abs(Number(whole.replaceAll(',', '') + decimals) - value) >= 1)
    return undefined;
  const digits = (whole.includes(',') ? '#,##0' : whole.replace('-', '')) + decimals;
  const literal = (words = '') => words && `"${words}"`;
  return { value, format: literal(sign) + digits.replace(/\d/g, '0') + literal(unit) };
}

/** Lays tables out one below the other; text between them, such as a title, takes a row. */
class PageLayout {
  private row = 0;
  /** Per column, the first row that no cell from above reaches into. */
  private freeFrom: number[] = [];
  /** Per column, whether all of its cells so far are hidden. */
  private readonly isHidden: boolean[] = [];
  private readonly putTyped: ReturnType<typeof typedTextPutter>;
  private readonly withFont = memoize((style: Style) =>
    memoize((font: Font | undefined) => ({ ...style, font })),
  );
  private readonly withFormat = memoize((style: Style) =>
    memoize((format: string | undefined) => ({ ...style, format })),
  );

  constructor(
    private readonly sheet: SheetBuilder,
    private readonly comments: Map<string, string>,
  ) {
    this.putTyped = typedTextPutter(sheet);
  }

  addPage(page: Element, look: Look): void {
    this.addContent(page, look);
    let next = 0;
    for (const column of descendantsOf(page, 'col')) {
      const first = next;
      next = Math.min(first + spanOf(column, 'span'), SHEET_LIMITS.columns);
      if (look.of(column).isHidden) this.sheet.describeColumns(first, next - 1, { hidden: true });
    }
    this.isHidden.forEach((hidden, at) => hidden && this.sheet.describeColumns(at, at, { hidden }));
  }

  private addContent(parent: Element, look: Look): void {
    let loose: Element['children'] = [];
    for (const node of parent.children) {
      if (typeof node === 'string' || (node.name !== 'tr' && !contains(node, 'tr'))) {
        loose.push(node);
        continue;
      }
      this.addLines(loose, look);
      loose = [];
      if (node.name === 'table') this.freeFrom = [];
      if (node.name === 'tr') this.addRow(node, look.of(node));
      else this.addContent(node, look.of(node));
    }
    this.addLines(loose, look);
  }

  private addLines(nodes: Element['children'], look: Look): void {
    if (nodes.length === 0) return;
    const { runs, undrawn } = contentOf(nodes, look);
    for (const kind of undrawn) this.sheet.report(kind);
    const lines: TextRun[][] = [[]];
    for (const { text, font } of runs) {
      text.split('\n').forEach((part, index) => {
        if (index > 0) lines.push([]);
        if (part !== '') lines.at(-1)?.push({ text: part, font });
      });
    }
    for (const line of lines.filter((each) => each.length > 0)) {
      this.sheet.put(this.row++, 0, line.map(({ text }) => text).join(''), undefined, line);
    }
  }

  private addRow(row: Element, rowLook: Look): void {
    const cells = cellsOf(row, rowLook);
    const [first] = cells;
    // A table that only frames another.
    if (first && cells.length === 1 && contains(first[0], 'tr')) return this.addContent(...first);

    const top = this.row++;
    this.sheet.describeRow(top, { height: heightOf(row), hidden: rowLook.isHidden });
    let left = 0;
    for (const [cell, look] of cells) {
      while ((this.freeFrom[left] ?? 0) > top) left++;
      const bottom = top + spanOf(cell, 'rowspan') - 1;
      const right = left + Math.min(spanOf(cell, 'colspan'), SHEET_LIMITS.columns) - 1;
      if ((bottom > top || right > left) && !isOverflow(cell)) {
        this.sheet.merges.push({ top, left, bottom, right });
      }
      if (right === left && !rowLook.isHidden) {
        this.isHidden[left] = look.isHidden && (this.isHidden[left] ?? true);
      }
      this.addCell(top, left, cell, look);
      while (left <= right) this.freeFrom[left++] = bottom + 1;
    }
  }

  private addCell(row: number, column: number, cell: Element, look: Look): void {
    const { text, runs, comments, undrawn } = contentOf(cell.children, look);
    for (const kind of undrawn) this.sheet.report(kind, cellRange(row, column));
    for (const comment of comments) {
      const words = this.comments.get(comment) ?? comment;
      this.sheet.addNote({ kind: 'comment', row, column, text: words });
    }
    const hasOneFont = runs.every(({ font }) => font === runs[0]?.font);
    if (!hasOneFont && !(isTypedNumber(text) && isOneValue(runs))) {
      return this.sheet.put(row, column, text, look.style, runs);
    }
    const marked = runs.find(({ font }) => font !== look.style.font);
    const style = marked ? this.withFont(look.style)(marked.font) : look.style;
    const stored = storedNumber(text, numberIn(cell.attributes.num));
    if (!stored) return this.putTyped(row, column, text, style);
    this.sheet.put(row, column, stored.value, this.withFormat(style)(stored.format));
  }
}

/** Excel keeps what HTML cannot say in a block of XML, inside a comment in the page's head. */
function readExcelBlock(html: string, sheet: SheetBuilder): void {
  const start = html.indexOf('<x:ExcelWorkbook');
  const end = html.indexOf('</xml>', start);
  if (start < 0 || end < 0) return;
  const xml = html.slice(start, end);
  for (const name of findElements(xml, 'ExcelName')) {
    sheet.addName(textOf(childOf(name, 'Name')), textOf(childOf(name, 'Formula')), a1Ranges);
  }
  for (const group of findElements(xml, 'ConditionalFormatting')) {
    sheet.conditionalFormats.push(...readOfficeConditions(group, 'A1'));
  }
}

/** Excel writes a page's header and footer into the style sheet, with CSS escapes. */
const pageHeadersIn = (styleSheet: string) =>
  [...styleSheet.matchAll(/mso-(?:header|footer)-data:\s*(["'])((?:\\.|[^\\])*?)\1/g)].map(
    ([, , escaped = '']) =>
      escaped.replace(
        /\\(?:([0-9a-f]{4})|(.))/gi,
        (_, hex?: string, plain?: string) => plain ?? String.fromCharCode(parseInt(hex ?? '', 16)),
      ),
  );

/** A web page saved as .xls, which is how many ERP systems export. */
export function readHtml(html: string): ReadSheets {
  const sheet = new SheetBuilder(TEXT_SHEET_NAME, new Budget());
  const readPage = (page: Element) => {
    if (!contains(page, 'tr')) throw new SheetError(REFUSALS.noTable);
    const styleSheet = descendantsOf(page, 'style').map(textOf).join('\n');
    for (const coded of pageHeadersIn(styleSheet)) sheet.addPageHeader(coded);
    const look = Look.ofPage(styleSheet, () => sheet.report('unreadMarks'));
    const comments = commentBodies(page).map(({ attributes, children }): [string, string] => [
      `#${attributes.id}`,
      noteText(contentOf(children, look).runs).replace(/^\[\d+\]/, ''),
    ]);
    new PageLayout(sheet, new Map(comments)).addPage(page, look);
  };
  scanMarkup(`<page>${html}`, { page: readPage }, { isHtml: true });
  // Hand-written blocks are often ill-formed, and only matter if they hold one of these.
  if (/x:(ExcelName|ConditionalFormatting)>/.test(html))
    sheet.readMarks(() => readExcelBlock(html, sheet));
  return { sheets: [sheet.finish()] };
}
