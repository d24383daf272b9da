import { REFUSALS, SheetError } from '../refusals';
import { childOf, childrenOf, findElements, isOn, scanMarkup, textOf } from './markup';
import type { Element } from './markup';
import { Budget, SheetBuilder } from './sheet-builder';
import type { ReadSheets } from './sheet-builder';
import { colorReader } from './xlsx-colors';
import { readXlsxSheet } from './xlsx-sheet';
import type { XlsxContext } from './xlsx-sheet';
import { readString } from './xlsx-strings';
import type { RichText } from './xlsx-strings';
import { readStyles } from './xlsx-styles';
import { Zip } from './zip';

/** The parts that a part links to, each with its path in the archive. */
async function linksOf(zip: Zip, part: string) {
  const linksPath = part.replace(/[^/]*$/, (name) => `_rels/${name}.rels`);
  if (!zip.has(linksPath)) return [];
  return findElements(await zip.text(linksPath), 'Relationship')
    .filter(({ attributes }) => attributes.TargetMode !== 'External')
    .map(({ attributes: { Id, Type = '', Target = '' } }) => ({
      id: Id,
      kind: Type.split('/').at(-1),
      path: decodeURI(new URL(Target, `file:///${part}`).pathname.slice(1)),
    }));
}

function isInvisible(shape: Element): boolean {
  const look = childOf(shape, 'spPr');
  const isClear = [look, childOf(look, 'ln')].every((part) => childOf(part, 'noFill'));
  return isClear && textOf(childOf(shape, 'txBody')).trim() === '';
}

/** Much-copied workbooks gather empty drawings and blank text boxes, which are worth no warning. */
const showsAnything = (drawing: string) =>
  /<(\w+:)?(pic|graphicFrame|cxnSp|contentPart)[\s/>]/.test(drawing) ||
  !findElements(drawing, 'sp').every(isInvisible);

async function hasDrawings(zip: Zip, sheetPath: string) {
  for (const { kind, path } of await linksOf(zip, sheetPath)) {
    if (kind === 'oleObject') return true;
    if (kind === 'drawing' && zip.has(path) && showsAnything(await zip.text(path))) return true;
  }
  return false;
}

async function readContext(
  partText: (kind: string) => Promise<string>,
  uses1904: boolean,
): Promise<XlsxContext> {
  const [styleSheet] = findElements(await partText('styles'), 'styleSheet');
  const readColor = colorReader(await partText('theme'), styleSheet);
  const strings: RichText[] = [];
  scanMarkup(await partText('sharedStrings'), {
    si: (item) => strings.push(readString(item, readColor)),
  });
  return { styles: readStyles(styleSheet, readColor), strings, readColor, uses1904 };
}

export async function readXlsx(bytes: Uint8Array): Promise<ReadSheets> {
  const zip = await Zip.open(bytes);
  if (zip.has('word/document.xml')) throw new SheetError(REFUSALS.word);
  const bookPath = (await linksOf(zip, '')).find((link) => link.kind === 'officeDocument')?.path;
  const [book] = bookPath?.endsWith('.xml')
    ? findElements(await zip.text(bookPath), 'workbook')
    : [];
  if (!bookPath || !book) throw new SheetError(REFUSALS.otherFormat);

  const links = await linksOf(zip, bookPath);
  const partText = async (kind: string) => {
    const path = links.find((link) => link.kind === kind)?.path;
    return path && (kind === 'styles' || zip.has(path)) ? await zip.text(path) : '';
  };
  const context = await readContext(
    partText,
    isOn(childOf(book, 'workbookPr')?.attributes.date1904),
  );

  const budget = new Budget();
  const found: Required<ReadSheets> = { sheets: [], hiddenSheetNames: [], hasStyles: true };
  for (const { attributes } of childrenOf(childOf(book, 'sheets'))) {
    const { name = '', state = 'visible', id } = attributes;
    // "Very hidden" sheets hold macros and add-in data that users never see.
    if (state === 'hidden') found.hiddenSheetNames.push(name);
    if (state !== 'visible') continue;
    const path = links.find((link) => link.id === id)?.path ?? '';
    const sheet = new SheetBuilder(name, budget);
    if (await hasDrawings(zip, path)) sheet.report('picture');
    readXlsxSheet(await zip.text(path), sheet, context);
    found.sheets.push(sheet.finish());
  }
  return found;
}
