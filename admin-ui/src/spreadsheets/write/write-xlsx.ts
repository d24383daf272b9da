import { strToU8, Zip, ZipDeflate } from 'fflate';
import { rangeAddress } from '../addresses';
import { sheetXml } from './sheet-xml';
import type { OutputSheet } from './sheet-xml';
import { StyleTable } from './style-table';
import { escapeText, SHEET_NAMESPACE, tag, XML_DECLARATION } from './xml';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const LINK_KINDS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

const sheetPath = (index: number) => `worksheets/sheet${index + 1}.xml`;

type Link = [kind: string, target: string];

const contentTypesXml = (parts: Link[]) =>
  tag(
    'Types',
    { xmlns: `${SCHEMAS}/package/2006/content-types` },
    tag('Default', {
      Extension: 'rels',
      ContentType: 'application/vnd.openxmlformats-package.relationships+xml',
    }) +
      parts
        .map(([kind, part]) =>
          tag('Override', { PartName: `/xl/${part}`, ContentType: `${MEDIA_TYPE}.${kind}+xml` }),
        )
        .join(''),
  );

const linksXml = (links: Link[]) =>
  tag(
    'Relationships',
    { xmlns: `${SCHEMAS}/package/2006/relationships` },
    links
      .map(([kind, Target], index) =>
        tag('Relationship', { Id: `rId${index + 1}`, Type: `${LINK_KINDS}/${kind}`, Target }),
      )
      .join(''),
  );

/** Excel calls a file damaged if a sheet's name breaks these rules. */
const tabName = ({ name }: OutputSheet) =>
  name
    .replace(/[\\/?*[\]:']/g, ' ')
    .trim()
    // Excel counts 𠮷 as two, so half of it may be left.
    .slice(0, 31)
    .replace(/\p{Cs}/u, '') || 'Sheet1';

function definedNames(sheet: OutputSheet, localSheetId: number): string {
  const { filter, printTitles: titles } = sheet;
  const define = (name: string, range: string, hidden = false) => {
    const fixed = range.replace(/[A-Z]+|\d+/g, '$$$&');
    return tag(
      'definedName',
      { name, localSheetId, hidden },
      escapeText(`'${tabName(sheet)}'!${fixed}`),
    );
  };
  return [
    // Excel 2010 crashes on sorting a filtered range that lacks this name.
    filter && define('_xlnm._FilterDatabase', rangeAddress(filter), true),
    titles && define('_xlnm.Print_Titles', `${titles.top + 1}:${titles.bottom + 1}`),
  ].join('');
}

function workbookXml(sheets: OutputSheet[]): string {
  const tabs = sheets.map((sheet, index) =>
    tag('sheet', { name: tabName(sheet), sheetId: index + 1, 'r:id': `rId${index + 1}` }),
  );
  const names = sheets.map(definedNames).join('');
  return tag(
    'workbook',
    { xmlns: SHEET_NAMESPACE, 'xmlns:r': LINK_KINDS },
    tag('bookViews', {}, tag('workbookView')) +
      tag('sheets', {}, tabs.join('')) +
      (names && tag('definedNames', {}, names)),
  );
}

/** The sheets' names must differ. */
export function writeXlsx(...sheets: OutputSheet[]): Uint8Array<ArrayBuffer> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  const addPart = (path: string, pieces: Iterable<string>) => {
    const part = new ZipDeflate(path, { level: 3 });
    zip.add(part);
    part.push(strToU8(XML_DECLARATION));
    for (const piece of pieces) part.push(strToU8(piece));
    part.push(new Uint8Array(), true);
  };

  const styles = new StyleTable();
  const parts = sheets.map((_, index): Link => ['worksheet', sheetPath(index)]);
  parts.push(['styles', 'styles.xml']);
  addPart('[Content_Types].xml', [contentTypesXml([['sheet.main', 'workbook.xml'], ...parts])]);
  addPart('_rels/.rels', [linksXml([['officeDocument', 'xl/workbook.xml']])]);
  addPart('xl/workbook.xml', [workbookXml(sheets)]);
  addPart('xl/_rels/workbook.xml.rels', [linksXml(parts)]);
  sheets.forEach((sheet, index) => addPart(`xl/${sheetPath(index)}`, sheetXml(sheet, styles)));
  // Last, since writing the sheet is what fills the table.
  addPart('xl/styles.xml', [styles.xml()]);
  zip.end();

  const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}
