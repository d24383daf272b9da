import type { Workbook } from '../model';
import { REFUSALS, SheetError } from '../refusals';
import { readDelimited } from './delimited';
import { readHtml } from './html';
import type { ReadSheets } from './sheet-builder';
import { readXlsx } from './xlsx';
import { readXml2003 } from './xml2003';

const NOT_SHEETS: [signature: string, refusal: string][] = [
  ['%PDF-', REFUSALS.pdf],
  ['{\\rtf', REFUSALS.word],
  ['\x89PNG', REFUSALS.picture],
  ['\xff\xd8\xff', REFUSALS.picture],
  ['MIME-Version:', REFUSALS.otherFormat],
];
/** The usual container, then the bare streams of Excel 2 to 8. */
const XLS_SIGNATURES = ['\xd0\xcf\x11\xe0', '\x09\x00\x04\x00', '\x09\x02', '\x09\x04', '\x09\x08'];

// eslint-disable-next-line no-control-regex -- finding control characters is the point
const BINARY = /[\x00-\x08\x0e-\x19]/;

function failedToLoad(cause: unknown): never {
  throw new SheetError(REFUSALS.workerFailed, { cause });
}

function readText(text: string): ReadSheets {
  if (BINARY.test(text.slice(0, 4096))) throw new SheetError(REFUSALS.unknown);
  const start = text.slice(0, 4096).trimStart();
  if (!/^<[!?a-z]/i.test(start)) return readDelimited(text);
  return /<(\w+:)?Workbook[\s>]/.test(start) ? readXml2003(text) : readHtml(text);
}

async function readByContent(bytes: Uint8Array): Promise<ReadSheets> {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const refusal = NOT_SHEETS.find(([signature]) => start.startsWith(signature))?.[1];
  if (refusal) throw new SheetError(refusal);
  if (start.startsWith('PK\x03\x04')) return readXlsx(bytes);
  // The libraries behind these two are large, and load only for a file that needs them.
  if (!XLS_SIGNATURES.some((signature) => start.startsWith(signature))) {
    const { decodeText } = await import('./decode-text').catch(failedToLoad);
    return readText(decodeText(bytes));
  }
  const { readXls } = await import('./xls').catch(failedToLoad);
  return readXls(bytes);
}

/** Reads a spreadsheet by its content, whatever its name says. Fails only with a `SheetError`. */
export async function readWorkbook(bytes: Uint8Array): Promise<Workbook> {
  const found = await readByContent(bytes).catch((cause: unknown) => {
    throw cause instanceof SheetError ? cause : new SheetError(REFUSALS.damaged, { cause });
  });
  const { sheets, hiddenSheetNames = [], hasStyles = false } = found;
  const [first, ...others] = sheets.filter(
    (sheet) => sheet.rows.length + sheet.notes.length > 0 || sheet.hasPictures,
  );
  if (!first) throw new SheetError(sheets.length > 0 ? REFUSALS.empty : REFUSALS.noSheet);
  return { sheets: [first, ...others], hiddenSheetNames, hasStyles };
}
