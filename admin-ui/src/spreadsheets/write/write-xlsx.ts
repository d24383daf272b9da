import { strToU8, Zip, ZipDeflate } from 'fflate';
import { sheetXml } from './sheet-xml';
import type { OutputSheet } from './sheet-xml';
import { StyleTable } from './style-table';
import { escapeText, SHEET_NAMESPACE, tag, XML_DECLARATION } from './xml';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const LINK_KINDS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

const CONTENT_TYPES = tag(
  'Types',
  { xmlns: `${SCHEMAS}/package/2006/content-types` },
  tag('Default', {
    Extension: 'rels',
    ContentType: 'application/vnd.openxmlformats-package.relationships+xml',
  }) +
    Object.entries({ workbook: 'sheet.main', styles: 'styles', 'worksheets/sheet1': 'worksheet' })
      .map(([part, type]) =>
        tag('Override', { PartName: `/xl/${part}.xml`, ContentType: `${MEDIA_TYPE}.${type}+xml` }),
      )
      .join(''),
);

const linksXml = (targets: Record<string, string>) =>
  tag(
    'Relationships',
    { xmlns: `${SCHEMAS}/package/2006/relationships` },
    Object.entries(targets)
      .map(([kind, Target], index) =>
        tag('Relationship', { Id: `rId${index + 1}`, Type: `${LINK_KINDS}/${kind}`, Target }),
      )
      .join(''),
  );

function workbookXml({ name: wanted, headerRows }: OutputSheet): string {
  // Excel calls a file damaged if a sheet's name breaks these rules.
  const name =
    wanted
      .replace(/[\\/?*[\]:']/g, ' ')
      .trim()
      .slice(0, 31) || 'Sheet1';
  const printTitles = tag(
    'definedName',
    { name: '_xlnm.Print_Titles', localSheetId: 0 },
    escapeText(`'${name}'!$1:$${headerRows}`),
  );
  return tag(
    'workbook',
    { xmlns: SHEET_NAMESPACE, 'xmlns:r': LINK_KINDS },
    tag('bookViews', {}, tag('workbookView')) +
      tag('sheets', {}, tag('sheet', { name, sheetId: 1, 'r:id': 'rId1' })) +
      (headerRows ? tag('definedNames', {}, printTitles) : ''),
  );
}

/** A workbook of one sheet. */
export function writeXlsx(sheet: OutputSheet): Uint8Array<ArrayBuffer> {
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
  addPart('[Content_Types].xml', [CONTENT_TYPES]);
  addPart('_rels/.rels', [linksXml({ officeDocument: 'xl/workbook.xml' })]);
  addPart('xl/workbook.xml', [workbookXml(sheet)]);
  addPart('xl/_rels/workbook.xml.rels', [
    linksXml({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
  ]);
  addPart('xl/worksheets/sheet1.xml', sheetXml(sheet, styles));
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
