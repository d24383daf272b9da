/** Excel copies its cells as text and as HTML. Only the HTML keeps merges and strike-through. */
export interface Paste {
  name: string;
  text: string;
  html?: string;
}

export const pastedText = (text: string): Paste => ({ name: '粘贴的内容', text });

export function pasteOf(clipboard: DataTransfer): Paste {
  const html = clipboard.getData('text/html');
  const paste = pastedText(clipboard.getData('text/plain'));
  return /<table[\s>]/i.test(html) ? { ...paste, html } : paste;
}

/** Excel puts a cell with a line break in quotes. */
const QUOTED_CELL = /^(?:"[^"\t]*")+$/;

/** Whether a paste is several cells, and not the text of one, which may have several lines. */
export function holdsTable({ text, html }: Paste): boolean {
  const trimmed = text.trim();
  if (!/[\t\n]/.test(trimmed) || QUOTED_CELL.test(trimmed)) return false;
  if (html) return (html.match(/<t[dh][\s>]/gi) ?? []).length > 1;
  return trimmed.includes('\t') || trimmed.split('\n').every((line) => /[,;|]/.test(line));
}

/**
 * If the paste is one cell with several lines, joins them into one line. It returns nothing for any
 * other paste.
 */
export function joinedLines(paste: Paste): string | undefined {
  const trimmed = paste.text.trim();
  if (!trimmed.includes('\n') || holdsTable(paste)) return undefined;
  const words = QUOTED_CELL.test(trimmed) ? trimmed.slice(1, -1).replaceAll('""', '"') : trimmed;
  return words.replace(/\s+/g, ' ').trim();
}
