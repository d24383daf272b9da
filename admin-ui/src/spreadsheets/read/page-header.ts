/** A font, a colour, a size, or one letter for a section, a style or a field. `&&` is an ampersand. */
const CODE = /&(?:"[^"]*"|K[0-9A-F]{2}[0-9A-F+-]{4}|\d+|[^])/g;
const SECTIONS = ['&L', '&C', '&R'];
const PAGE_NUMBERS = ['&P', '&N'];
/** Each stands in for a code, and neither can be in the XML of a file. */
const [NEW_SECTION, PAGE] = ['\ufffe', '\uffff'];
const PAGE_COUNT = new RegExp(`(?:第|共|总|page|of|页[码次][:：]?)?\\s*${PAGE}\\s*页?`, 'gi');

/** What the author wrote in a page header or footer. Page numbers, dates and names of files say nothing. */
export function readPageHeader(coded: string): { words: string[]; hasPicture: boolean } {
  const plain = coded.replace(CODE, (code) => {
    if (SECTIONS.includes(code)) return NEW_SECTION;
    if (PAGE_NUMBERS.includes(code)) return PAGE;
    return code === '&&' ? '&' : '';
  });
  const words = plain
    .split(NEW_SECTION)
    .map((section) => section.replace(PAGE_COUNT, ' ').replace(/\s+/g, ' ').trim())
    .filter((section) => /[\p{L}\p{N}]/u.test(section));
  return { words, hasPicture: coded.match(CODE)?.includes('&G') ?? false };
}
