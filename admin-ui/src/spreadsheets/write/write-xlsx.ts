import { strToU8, zipSync } from 'fflate';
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
  const styles = new StyleTable();
  const worksheet = sheetXml(sheet, styles);
  const parts = {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': linksXml({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': workbookXml(sheet),
    'xl/_rels/workbook.xml.rels': linksXml({
      worksheet: 'worksheets/sheet1.xml',
      styles: 'styles.xml',
    }),
    'xl/styles.xml': styles.xml(),
    'xl/worksheets/sheet1.xml': worksheet,
  };
  const files = Object.entries(parts).map(
    ([path, xml]) => [path, strToU8(XML_DECLARATION + xml)] as const,
  );
  return new Uint8Array(zipSync(Object.fromEntries(files), { level: 3 }));
}
