export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const SHEET_NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';

const escapeMarkup = (text: string) =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Characters that XML cannot hold, which would make the whole file unreadable. */
const FORBIDDEN = /[^\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Cell text. Excel reads `_x000D_` as an escape, so one that a user typed is escaped in turn. */
export const escapeText = (text: string): string =>
  escapeMarkup(text)
    .replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_')
    .replace(FORBIDDEN, (code) => `_x${code.charCodeAt(0).toString(16).padStart(4, '0')}_`);

type Attributes = Record<string, string | number | boolean | undefined>;

/** An element, without the attributes that are undefined or false. `content` is already XML. */
export function tag(name: string, attributes: Attributes = {}, content = ''): string {
  let xml = `<${name}`;
  for (const key in attributes) {
    const value = attributes[key];
    if (value === undefined || value === false) continue;
    const text =
      typeof value === 'string' ? escapeMarkup(value).replace(FORBIDDEN, '') : Number(value);
    xml += ` ${key}="${text}"`;
  }
  return content ? `${xml}>${content}</${name}>` : `${xml}/>`;
}
