/** What lies over an .xlsx sheet's cells, each kind in a part of its own. */
import { cellRange, parseAddress } from '../addresses';
import type { CellRange, NoticeKind, TextRun } from '../model';
import { childOf, childrenOf, descendantsOf, findElements, isOn, numberIn } from './markup';
import { textOf } from './markup';
import type { Element } from './markup';
import { noteText } from './notes';
import { a1Ranges } from './ranges';
import type { SheetBuilder } from './sheet-builder';
import type { ColorReader } from './xlsx-colors';
import { readControls } from './xlsx-controls';
import { readString } from './xlsx-strings';

export const OVERLAY_PARTS = [
  'comments',
  'threadedComment',
  'drawing',
  'vmlDrawing',
  'ctrlProp',
  'table',
];

/** Links that tell enough by being there. `image` is a sheet's background, such as a stamp. */
const LINKED_OBJECTS: Record<string, NoticeKind | undefined> = {
  oleObject: 'embeddedObject',
  package: 'embeddedObject',
  control: 'control',
  image: 'picture',
};
const DRAWN_OBJECTS: Record<string, NoticeKind> = {
  pic: 'picture',
  graphicFrame: 'picture',
  cxnSp: 'shape',
  contentPart: 'shape',
};

export interface LinkedPart {
  kind?: string;
  /** Only of the kinds in `OVERLAY_PARTS`. */
  xml?: string;
}

function readComments(parts: (kind: string) => string, sheet: SheetBuilder, color: ColorReader) {
  const threads = findElements(parts('threadedComment'), 'threadedComment');
  // Each thread has a plain twin, which starts with a paragraph about Excel's versions.
  const threaded = new Set(threads.map(({ attributes }) => attributes.ref));
  const plain = findElements(parts('comments'), 'comment').filter(
    ({ attributes }) => !threaded.has(attributes.ref),
  );
  for (const comment of [...threads, ...plain]) {
    const body = childOf(comment, 'text');
    const { text, runs = [{ text }] } = readString(body, color);
    const [cell = 'A1'] = comment.attributes.ref?.split(':') ?? [];
    const words = comment.name === 'comment' ? noteText(runs) : textOf(body);
    sheet.addNote({ kind: 'comment', ...parseAddress(cell), text: words });
  }
}

function shapeText(shape: Element): string {
  const runsOf = (paragraph: Element): TextRun[] =>
    childrenOf(paragraph).map((run) => ({
      text: run.name === 'br' ? '\n' : textOf(childOf(run, 't')),
      font: { strike: /^(sng|dbl)/.test(childOf(run, 'rPr')?.attributes.strike ?? '') },
    }));
  const body = childOf(shape, 'txBody');
  const lines = childrenOf(body, 'p').map((paragraph) => noteText(runsOf(paragraph)));
  return (lines.join('\n') || textOf(body)).trim();
}

/** Each control has a twin among the drawings, which offers older programs nothing in its place. */
const isControlTwin = (anchor: Element) =>
  childOf(anchor, 'Choice')?.attributes.Requires === 'a14' &&
  childrenOf(childOf(anchor, 'Fallback')).length === 0;

const isHidden = (object: Element) => isOn(descendantsOf(object, 'cNvPr')[0]?.attributes.hidden);

function readDrawings(xml: string, sheet: SheetBuilder) {
  const readAnchor = (anchor: Element) => {
    if (isControlTwin(anchor)) return;
    const from = (name: string) => numberIn(textOf(childOf(childOf(anchor, 'from'), name))) ?? 0;
    const [row, column] = [from('row'), from('col')];
    const place = childOf(anchor, 'from') && cellRange(row, column);
    const shown = (name: string) =>
      (anchor.name === name ? [anchor] : descendantsOf(anchor, name)).filter(
        (each) => !isHidden(each),
      );
    for (const [name, kind] of Object.entries(DRAWN_OBJECTS)) {
      if (shown(name).length > 0) sheet.report(kind, place);
    }
    for (const shape of shown('sp')) {
      const look = childOf(shape, 'spPr');
      const isClear = [look, childOf(look, 'ln')].every((part) => childOf(part, 'noFill'));
      const text = shapeText(shape);
      // Much-copied workbooks gather blank, clear text boxes, which are worth no warning.
      if (text !== '' || !isClear) sheet.report('shape', place);
      sheet.addNote({ kind: 'shapeText', row, column, text });
    }
  };
  for (const drawing of findElements(xml, 'wsDr')) childrenOf(drawing).forEach(readAnchor);
}

/** The range of a filter that is in use, and nothing for one that only shows its arrows. */
export const activeFilter = (filter: Element): CellRange[] =>
  childOf(filter, 'filterColumn') ? a1Ranges(filter.attributes.ref ?? '') : [];

/** Call it after the rows are read, since their heights place the controls. */
export function readOverlays(linked: LinkedPart[], sheet: SheetBuilder, readColor: ColorReader) {
  const parts = (wanted: string) =>
    linked.flatMap(({ kind, xml }) => (kind === wanted && xml ? [xml] : [])).join('');
  for (const { kind = '' } of linked) {
    const notice = Object.hasOwn(LINKED_OBJECTS, kind) && LINKED_OBJECTS[kind];
    if (notice) sheet.report(notice);
  }
  const readers = [
    () => readComments(parts, sheet, readColor),
    () => readDrawings(parts('drawing'), sheet),
    () => readControls(parts('vmlDrawing'), parts('ctrlProp'), sheet),
    () => sheet.filters.push(...findElements(parts('table'), 'autoFilter').flatMap(activeFilter)),
  ];
  for (const read of readers) sheet.readMarks(read);
}
