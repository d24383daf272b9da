import { REFUSALS, SheetError } from '../refusals';

const RECORD = {
  begin: 0x0809,
  end: 0x000a,
  password: 0x002f,
  sheet: 0x0085,
  object: 0x005d,
  theme: 0x0896,
  ignored: 0x0863,
};
/** Lines, boxes, ovals, arcs, charts, text boxes, pictures, polygons and other shapes. */
const DRAWN_OBJECTS = new Set([1, 2, 3, 4, 5, 6, 8, 9, 30]);

/**
 * Finds what SheetJS does not report: which sheets have drawings, in tab order, and whether the
 * stream was cut short, which it would read as a sheet with fewer rows. Also blanks out the theme
 * in place: nothing here uses it, and SheetJS can loop for ever on a damaged one.
 */
export function screenRecords(stream: Uint8Array): boolean[] {
  const view = new DataView(stream.buffer, stream.byteOffset, stream.byteLength);
  const u16 = (at: number) => view.getUint16(at, true);
  if (u16(0) !== RECORD.begin) return [];
  const sheetStarts: number[] = [];

  const scanPart = (start: number): boolean => {
    let hasDrawings = false;
    let depth = 0;
    let at = start;
    do {
      const type = u16(at);
      if (type === RECORD.password) throw new SheetError(REFUSALS.encrypted);
      if (type === RECORD.begin) depth++;
      if (type === RECORD.end) depth--;
      if (type === RECORD.sheet && start === 0) sheetStarts.push(view.getUint32(at + 4, true));
      if (type === RECORD.object) hasDrawings ||= DRAWN_OBJECTS.has(u16(at + 8));
      if (type === RECORD.theme) view.setUint16(at, RECORD.ignored, true);
      at += 4 + u16(at + 2);
    } while (depth > 0);
    return hasDrawings;
  };

  scanPart(0);
  return sheetStarts.map(scanPart);
}
