import { REFUSALS, SheetError } from '../refusals';
import { childOf, childrenOf, findElements, isOn, scanMarkup, textOf } from './markup';
import { a1Ranges } from './ranges';
import { Budget, SheetBuilder } from './sheet-builder';
import type { ReadSheets } from './sheet-builder';
import { colorReader } from './xlsx-colors';
import { OVERLAY_PARTS, readOverlays } from './xlsx-overlays';
import type { LinkedPart } from './xlsx-overlays';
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

async function linkedParts(zip: Zip, sheetPath: string): Promise<LinkedPart[]> {
  const parts: LinkedPart[] = [];
  const links = await linksOf(zip, sheetPath);
  links.sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
  for (const { kind = '', path } of links) {
    const isWanted = OVERLAY_PARTS.includes(kind) && zip.has(path);
    parts.push({ kind, xml: isWanted ? await zip.text(path) : undefined });
  }
  return parts;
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
  const ruleStyles = childrenOf(childOf(styleSheet, 'dxfs'));
  return { styles: readStyles(styleSheet, readColor), ruleStyles, strings, readColor, uses1904 };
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
  const names = childrenOf(childOf(book, 'definedNames'));
  for (const [tab, { attributes }] of childrenOf(childOf(book, 'sheets')).entries()) {
    const { name = '', state = 'visible', id } = attributes;
    // "Very hidden" sheets hold macros and add-in data that users never see.
    if (state === 'hidden') found.hiddenSheetNames.push(name);
    if (state !== 'visible') continue;
    const path = links.find((link) => link.id === id)?.path ?? '';
    const sheet = new SheetBuilder(name, budget);
    readXlsxSheet(await zip.text(path), sheet, context);
    readOverlays(await linkedParts(zip, path), sheet, context.readColor);
    for (const each of names.filter((other) => other.attributes.localSheetId === String(tab))) {
      sheet.addName(each.attributes.name ?? '', textOf(each), a1Ranges);
    }
    found.sheets.push(sheet.finish());
  }
  return found;
}
