import { REFUSALS, SHEET_LIMITS, SheetError } from '../refusals';
import { childrenOf, numberIn, scanMarkup } from './markup';
import type { Element } from './markup';
import { Budget, SheetBuilder } from './sheet-builder';
import type { ReadSheets } from './sheet-builder';
import { putTypedText, TEXT_SHEET_NAME } from './typed-text';

const UNSEEN = new Set(['head', 'title', 'style', 'script', 'xml', 'noframes']);
const BLOCK = /^(p|div|li|tr|caption|h\d)$/;
const isCell = ({ name }: Element) => name === 'td' || name === 'th';
const isHidden = ({ attributes }: Element) => /display:\s*none/i.test(attributes.style ?? '');

function rawText(node: Element | string): string {
  if (typeof node === 'string') return node.replace(/[ \t\n]+/g, ' ');
  if (UNSEEN.has(node.name)) return '';
  if (node.name === 'br') return '\n';
  const text = node.children.map(rawText).join('');
  return BLOCK.test(node.name) ? `\n${text}\n` : isCell(node) ? `${text} ` : text;
}

const shownText = (nodes: Element['children']) =>
  nodes
    .map(rawText)
    .join('')
    .replace(/ *\n[ \n]*/g, '\n')
    .replaceAll('\u00a0', ' ')
    .trim();

const contains = (element: Element, name: string): boolean =>
  childrenOf(element).some((child) => child.name === name || contains(child, name));

/** Lays tables out one below the other; text between them, such as a title, takes a row. */
class PageLayout {
  private row = 0;
  /** Per column, the first row that no cell from above reaches into. */
  private freeFrom: number[] = [];

  constructor(private readonly sheet: SheetBuilder) {}

  addContent(parent: Element): void {
    let loose: Element['children'] = [];
    const flush = () => {
      for (const line of shownText(loose).split('\n').filter(Boolean)) {
        this.sheet.put(this.row++, 0, line);
      }
      loose = [];
    };
    for (const node of parent.children) {
      if (typeof node === 'string' || (node.name !== 'tr' && !contains(node, 'tr'))) {
        loose.push(node);
        continue;
      }
      flush();
      if (node.name === 'table') this.freeFrom = [];
      if (node.name === 'tr') this.addRow(node);
      else this.addContent(node);
    }
    flush();
  }

  private addRow(row: Element): void {
    if (contains(row, 'img')) this.sheet.report('picture');
    const cells = cellsOf(row);
    const [first] = cells;
    // A table that only frames another.
    if (first && cells.length === 1 && contains(first, 'tr')) return this.addContent(first);

    const top = this.row++;
    this.sheet.describeRow(top, { hidden: isHidden(row) });
    let left = 0;
    for (const cell of cells) {
      while ((this.freeFrom[left] ?? 0) > top) left++;
      const span = (name: string) => Math.max(1, Math.floor(numberIn(cell.attributes[name]) ?? 1));
      const bottom = top + span('rowspan') - 1;
      const right = left + Math.min(span('colspan'), SHEET_LIMITS.columns) - 1;
      if (bottom > top || right > left) this.sheet.merges.push({ top, left, bottom, right });
      putTypedText(this.sheet, top, left, shownText(cell.children));
      while (left <= right) this.freeFrom[left++] = bottom + 1;
    }
  }
}

/** Old pages wrap cells in `<form>` or `<font>`. */
const cellsOf = (row: Element): Element[] =>
  childrenOf(row).flatMap((child) => (isCell(child) ? [child] : cellsOf(child)));

/** A web page saved as .xls, which is how many ERP systems export. */
export function readHtml(html: string): ReadSheets {
  const sheet = new SheetBuilder(TEXT_SHEET_NAME, new Budget());
  const readPage = (page: Element) => {
    if (!contains(page, 'tr')) throw new SheetError(REFUSALS.noTable);
    new PageLayout(sheet).addContent(page);
  };
  scanMarkup(`<page>${html}`, { page: readPage }, { isHtml: true });
  return { sheets: [sheet.finish()] };
}
