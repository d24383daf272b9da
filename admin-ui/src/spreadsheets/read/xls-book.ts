import type { Font, Style, TextRun } from '../model';
import { CODE_PAGES } from './xls-code-pages';
import { bits } from './xls-records';
import type { XlsRecord, XlsStream } from './xls-records';
import { readFont, readLook, readOldLook } from './xls-styles';
import type { Palette } from './xls-styles';
import { DEFAULT_PALETTE } from './xlsx-colors';

const RECORD = {
  begin: 0x0809,
  font: 0x0031,
  codePage: 0x0042,
  palette: 0x0092,
  style: 0x00e0,
  strings: 0x00fc,
};
const EXCEL_97 = 0x0600;
const FIRST_OWN_COLOR = 8;
/** No font has this number. */
const SKIPPED_FONT = 4;

/** Where in a text a font starts. */
export interface FontChange {
  at: number;
  font: number;
}

/** What all the sheets of one file share, and SheetJS does not report. */
export class XlsBook {
  isExcel95 = false;
  readonly styles: Style[] = [];
  /** By the number of the shared string. */
  readonly fontChanges = new Map<number, FontChange[]>();
  private readonly fonts: Font[] = [];
  private readonly colors = [...DEFAULT_PALETTE];
  private codePage = 1252;

  readonly palette: Palette = (index) => this.colors[index];

  read(stream: XlsStream): this {
    // Twice, since the palette comes after the fonts and styles that use it.
    stream.scan(0, {
      [RECORD.begin]: (record) => (this.isExcel95 = record.u16() < EXCEL_97),
      [RECORD.codePage]: (record) => (this.codePage = record.u16()),
      [RECORD.palette]: (record) => this.readPalette(record),
    });
    stream.scan(0, {
      [RECORD.font]: (record) => {
        const index = this.fonts.length === SKIPPED_FONT ? SKIPPED_FONT + 1 : this.fonts.length;
        this.fonts[index] = readFont(record, this.palette, (length) => this.text(record, length));
      },
      [RECORD.style]: (record) => {
        const font = this.fonts[record.u16()];
        const look = (this.isExcel95 ? readOldLook : readLook)(record.skip(4), this.palette);
        this.styles.push({ font, ...look });
      },
      [RECORD.strings]: (record) => this.readStrings(record),
    });
    return this;
  }

  text(record: XlsRecord, length: number): string {
    return this.isExcel95 ? this.decode(record.bytes(length)) : record.characters(length);
  }

  decode(bytes: ArrayLike<number>): string {
    return CODE_PAGES.utils.decode(this.codePage, bytes);
  }

  /** The text before the first change has its cell's font. */
  runsOf(text: string, changes: FontChange[]): TextRun[] {
    const starts = [{ at: 0, font: -1 }, ...changes].sort((a, b) => a.at - b.at);
    return starts
      .map(({ at, font }, index) => ({
        text: text.slice(at, starts[index + 1]?.at).replace(/\r\n?/g, '\n'),
        font: this.fonts[font],
      }))
      .filter((run) => run.text !== '');
  }

  private readPalette(record: XlsRecord): void {
    const count = record.u16();
    for (let index = 0; index < count; index++) {
      const channels = [...record.bytes(4).subarray(0, 3)];
      const hex = channels.map((channel) => channel.toString(16).padStart(2, '0')).join('');
      this.colors[FIRST_OWN_COLOR + index] = hex.toUpperCase();
    }
  }

  private readStrings(record: XlsRecord): void {
    const count = record.skip(4).u32();
    for (let index = 0; index < count && !record.isAtEnd; index++) {
      const [length, flags] = [record.u16(), record.u8()];
      const changes = bits(flags, 3) ? record.u16() : 0;
      const pinyinBytes = bits(flags, 2) ? record.u32() : 0;
      record.characters(length, flags);
      if (changes > 0)
        this.fontChanges.set(
          index,
          readFontChanges(changes, () => record.u16()),
        );
      record.skip(pinyinBytes);
    }
  }
}

export const readFontChanges = (count: number, next: () => number): FontChange[] =>
  Array.from({ length: count }, () => ({ at: next(), font: next() }));
