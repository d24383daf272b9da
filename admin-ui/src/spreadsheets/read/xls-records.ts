import { REFUSALS, SheetError } from '../refusals';

const RECORD = {
  begin: 0x0809,
  end: 0x000a,
  continued: 0x003c,
  password: 0x002f,
  sheet: 0x0085,
  theme: 0x0896,
  ignored: 0x0863,
};

export const bits = (value: number, first: number, count = 1): number =>
  (value >>> first) & ((1 << count) - 1);

/** One record, read from front to back. A long one is stored in several pieces. */
export class XlsRecord {
  private piece = 0;
  private at = 0;

  constructor(
    readonly type: number,
    readonly pieces: Uint8Array[],
  ) {}

  get isAtEnd(): boolean {
    return this.piece >= this.pieces.length - 1 && this.leftInPiece <= 0;
  }

  private get leftInPiece(): number {
    return (this.pieces[this.piece]?.length ?? 0) - this.at;
  }

  u8(): number {
    while (this.leftInPiece <= 0) {
      if (this.isAtEnd) throw new Error(`Record ${this.type} is too short`);
      this.piece++;
      this.at = 0;
    }
    return this.pieces[this.piece]?.[this.at++] ?? 0;
  }

  u16(): number {
    return this.u8() + this.u8() * 0x100;
  }

  u32(): number {
    return this.u16() + this.u16() * 0x10000;
  }

  skip(count: number): this {
    for (let left = count; left > 0; left--) this.u8();
    return this;
  }

  bytes(count: number): Uint8Array {
    return Uint8Array.from({ length: count }, () => this.u8());
  }

  /** Characters of one byte or two. Each further piece starts by saying which again. */
  characters(count: number, flags = this.u8()): string {
    let text = '';
    let isWide = bits(flags, 0);
    while (text.length < count) {
      if (this.leftInPiece <= 0) isWide = bits(this.u8(), 0);
      text += String.fromCharCode(isWide ? this.u16() : this.u8());
    }
    return text;
  }
}

export type RecordHandlers = Record<number, ((record: XlsRecord) => void) | undefined>;

/** The records of a workbook: its shared part at 0, then a part for each sheet. */
export class XlsStream {
  /** In tab order. Empty for Excel 4 and earlier, where a file is one sheet. */
  readonly sheetStarts: number[] = [];
  private readonly view: DataView;

  /**
   * Refuses a stream that was cut short, which SheetJS would read as a sheet with fewer rows. Also
   * blanks out the theme in place: SheetJS can loop for ever on a damaged one.
   */
  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    if (this.u16(0) !== RECORD.begin) return;
    this.walk(0, (type, at) => {
      if (type === RECORD.password) throw new SheetError(REFUSALS.encrypted);
      if (type === RECORD.sheet) this.sheetStarts.push(this.view.getUint32(at + 4, true));
      if (type === RECORD.theme) this.view.setUint16(at, RECORD.ignored, true);
    });
    for (const start of this.sheetStarts) this.walk(start, () => undefined);
  }

  /** Hands each record of one part to the handler for its type. */
  scan(start: number, handlers: RecordHandlers): void {
    this.walk(start, (type, first) => {
      const handle = handlers[type];
      if (!handle) return;
      const pieces: Uint8Array[] = [];
      for (let at = first; at === first || this.u16(at) === RECORD.continued; at = this.after(at)) {
        pieces.push(this.bytes.subarray(at + 4, this.after(at)));
      }
      handle(new XlsRecord(type, pieces));
    });
  }

  private u16 = (at: number) => this.view.getUint16(at, true);

  private after = (at: number) => at + 4 + this.u16(at + 2);

  /** Passes over the parts of charts, which lie inside their sheet's. */
  private walk(start: number, visit: (type: number, at: number) => void): void {
    for (let [at, depth] = [start, 1]; depth > 0; at = this.after(at)) {
      const type = this.u16(at);
      if (type === RECORD.begin && at > start) depth++;
      if (type === RECORD.end) depth--;
      if (depth === 1) visit(type, at);
    }
  }
}
