/** What lies over an .xls sheet's cells. An object is a drawing, an OBJ record and then its text. */
import { cellRange } from '../addresses';
import type { NoticeKind } from '../model';
import { noteText, tickOf } from './notes';
import type { SheetBuilder } from './sheet-builder';
import type { XlsBook } from './xls-book';
import { bits, XlsRecord } from './xls-records';
import type { XlsStream } from './xls-records';

const RECORD = { note: 0x001c, object: 0x005d, background: 0x00e9, drawing: 0x00ec, text: 0x01b6 };
const FIELD = { end: 0, pictureFlags: 8, source: 9, oldState: 10, state: 18 };
const TYPE = { chart: 5, picture: 8, checkbox: 11, radio: 12, label: 14, dropDown: 20, note: 25 };
/** Groups, buttons and frames. */
const SILENT_TYPES = [0, 7, 19];
/** Lines, boxes, ovals, arcs, text boxes, polygons and the rest. */
const SHAPE_TYPES = [1, 2, 3, 4, 6, 9, 30];
/** The header of the part of a drawing that ties it to cells. */
const ANCHOR = [0x10, 0xf0, 18, 0, 0, 0];
const ROW_PARTS = 256;
const CONTINUED_NOTE = 0xffff;

interface Overlay {
  type: number;
  anchor?: { column: number; top: number; middle: number };
  /** The first word of each of the object's fields. */
  fields: Map<number, number>;
  text: string;
}

function readAnchor(record: XlsRecord): Overlay['anchor'] {
  const edgeAfter = (skipped: number) => record.skip(skipped).u16() + record.u16() / ROW_PARTS;
  const [column, top, bottom] = [record.u16(), edgeAfter(2), edgeAfter(4)];
  return { column, top: Math.floor(top), middle: Math.floor((top + bottom) / 2) };
}

function findAnchor(pieces: Uint8Array[]): Overlay['anchor'] {
  const bytes = Uint8Array.from(pieces.flatMap((piece) => [...piece]));
  const at = bytes.findLastIndex((_, start) =>
    ANCHOR.every((byte, i) => bytes[start + i] === byte),
  );
  return at < 0 ? undefined : readAnchor(new XlsRecord(0, [bytes.subarray(at + 8)]));
}

function readFields(record: XlsRecord): Overlay['fields'] {
  const fields = new Map<number, number>();
  for (let field = record.u16(); field !== FIELD.end; field = record.u16()) {
    const length = record.u16();
    fields.set(field, length >= 2 ? record.u16() : 0);
    record.skip(length >= 2 ? length - 2 : length);
  }
  return fields;
}

function noticeFor({ type, fields }: Overlay): NoticeKind {
  if (SHAPE_TYPES.includes(type)) return 'shape';
  if (type !== TYPE.picture && type !== TYPE.chart) return 'control';
  if (bits(fields.get(FIELD.pictureFlags) ?? 0, 4)) return 'control';
  return fields.has(FIELD.source) ? 'embeddedObject' : 'picture';
}

function place(overlay: Overlay, sheet: SheetBuilder): void {
  const { type, anchor, fields, text } = overlay;
  if (SILENT_TYPES.includes(type)) return;
  const state = fields.get(FIELD.state) ?? fields.get(FIELD.oldState);
  const { column = 0, top = 0, middle = 0 } = anchor ?? {};
  if ((type === TYPE.checkbox || type === TYPE.radio) && state !== undefined && anchor) {
    // A control often overhangs its row, and belongs to the one that holds its middle.
    const tick = tickOf(type === TYPE.radio ? 'radio' : 'checkbox', state);
    return sheet.addNote({ kind: 'tickBox', row: middle, column, text: tick + text.trim() });
  }
  sheet.addNote({ kind: 'shapeText', row: top, column, text });
  if (type === TYPE.label && text !== '') return;
  sheet.report(noticeFor(overlay), anchor && cellRange(top, column));
}

function readText(record: XlsRecord, book: XlsBook): string {
  const [length, changeBytes] = [record.skip(10).u16(), record.u16()];
  if (length === 0) return '';
  const body = new XlsRecord(record.type, record.pieces.slice(1));
  const text = body.characters(length);
  const changes = Array.from({ length: changeBytes / 8 }, () => {
    const change = { at: body.u16(), font: body.u16() };
    body.skip(4);
    return change;
  });
  return noteText(book.runsOf(text, changes));
}

function readExcel97(stream: XlsStream, start: number, book: XlsBook, sheet: SheetBuilder) {
  const overlays: Overlay[] = [];
  const comments = new Map<number, Overlay>();
  let anchor: Overlay['anchor'];
  let latest: Overlay | undefined;
  stream.scan(start, {
    [RECORD.drawing]: ({ pieces }) => (anchor = findAnchor(pieces) ?? anchor),
    [RECORD.object](record) {
      const [type, id, flags] = [record.skip(4).u16(), record.u16(), record.u16()];
      const hasFields = [TYPE.picture, TYPE.checkbox, TYPE.radio].includes(type);
      const fields = hasFields ? readFields(record.skip(12)) : new Map<number, number>();
      latest = { type, anchor, fields, text: '' };
      // Excel's own arrows, of filters and of cells with a list, are marked as such.
      const isOwnArrow = type === TYPE.dropDown && bits(flags, 8);
      if (type === TYPE.note) comments.set(id, latest);
      else if (!isOwnArrow) overlays.push(latest);
      // On a sheet with many objects, the next drawing is stored as the rest of this record.
      anchor = findAnchor(record.pieces.slice(1));
    },
    [RECORD.text](record) {
      if (latest) latest.text = readText(record, book);
      anchor = findAnchor(record.pieces.slice(1));
    },
    [RECORD.note](record) {
      const [row, column, id] = [record.u16(), record.u16(), record.skip(2).u16()];
      const text = comments.get(id)?.text;
      if (text === undefined) sheet.report('unreadMarks', cellRange(row, column));
      else sheet.addNote({ kind: 'comment', row, column, text });
    },
    [RECORD.background]: () => sheet.report('picture'),
  });
  for (const overlay of overlays) place(overlay, sheet);
}

function readExcel95(stream: XlsStream, start: number, book: XlsBook, sheet: SheetBuilder) {
  const notes: { row: number; column: number; bytes: number[] }[] = [];
  stream.scan(start, {
    [RECORD.object](record) {
      const type = record.skip(4).u16();
      const anchor = readAnchor(record.skip(4));
      // Its drop-downs cannot be told from the arrows of a filter.
      if (type !== TYPE.dropDown) place({ type, anchor, fields: new Map(), text: '' }, sheet);
    },
    [RECORD.note](record) {
      const [row, column] = [record.u16(), record.u16()];
      if (row !== CONTINUED_NOTE) notes.push({ row, column, bytes: [] });
      notes.at(-1)?.bytes.push(...(record.pieces[0]?.subarray(6) ?? []));
    },
  });
  for (const { bytes, ...cell } of notes) {
    sheet.addNote({ kind: 'comment', ...cell, text: book.decode(bytes) });
  }
}

export const readXlsOverlays: typeof readExcel97 = (stream, start, book, sheet) =>
  (book.isExcel95 ? readExcel95 : readExcel97)(stream, start, book, sheet);
