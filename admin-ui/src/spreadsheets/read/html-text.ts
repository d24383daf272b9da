import type { Font, NoticeKind, TextRun } from '../model';
import type { Look } from './html-styles';
import { descendantsOf, textOf } from './markup';
import type { Element } from './markup';
import { tickOf } from './notes';

const UNSEEN = new Set(['head', 'title', 'style', 'script', 'xml', 'noframes']);
const BLOCK = /^(p|div|li|tr|caption|h\d)$/;
const OBJECTS = new Map(
  Object.entries<NoticeKind>({
    img: 'picture',
    svg: 'picture',
    canvas: 'picture',
    shape: 'shape',
    object: 'embeddedObject',
    embed: 'embeddedObject',
    iframe: 'embeddedObject',
  }),
);

export const isCell = ({ name }: Element): boolean => name === 'td' || name === 'th';

/** Where Excel keeps the text of each comment, below the table. */
export const isCommentBody = ({ attributes }: Element): boolean => attributes.class === 'msocomtxt';

export interface Content {
  runs: TextRun[];
  /** A comment's text, or for one of Excel's `#` and the id of its body. */
  comments: string[];
  undrawn: NoticeKind[];
}

function controlText(control: Element): string {
  const { type = 'text', checked, value = '' } = control.attributes;
  const kind = type.toLowerCase();
  if (kind === 'checkbox' || kind === 'radio') return tickOf(kind, Number(checked !== undefined));
  if (control.name === 'input') return /^(text|number|date)$/.test(kind) ? value : '';
  const options = descendantsOf(control, 'option');
  const chosen = options.filter(({ attributes }) => attributes.selected !== undefined);
  return (chosen.length > 0 ? chosen : options.slice(0, 1)).map(textOf).join(' ');
}

function collect(node: Element | string, outer: Look, content: Content): void {
  const add = (text: string, font: Font | undefined = outer.style.font) =>
    void content.runs.push({ text, font });
  if (typeof node === 'string') return add(node.replace(/[ \t\n]+/g, ' '));
  const { name, attributes, children } = node;
  const object = OBJECTS.get(name);
  const excelComment = /^#_msocom_(\d+)$/.exec(attributes.href ?? '')?.[1];
  if (excelComment) return void content.comments.push(`#_com_${excelComment}`);
  if (UNSEEN.has(name) || isCommentBody(node) || attributes.class === 'msocomanch') return;
  if (object) return void content.undrawn.push(object);
  if (name === 'comment') return void content.comments.push(textOf(node));
  if (name === 'br') return add('\n');
  const look = outer.of(node);
  if (name === 'input' || name === 'select') return add(controlText(node), look.style.font);
  if (BLOCK.test(name)) add('\n');
  for (const child of children) collect(child, look, content);
  if (BLOCK.test(name) || isCell(node)) add(isCell(node) ? ' ' : '\n');
}

/** The nodes as a browser shows them. Each run has some text besides spaces. */
export function contentOf(nodes: Element['children'], look: Look): Content & { text: string } {
  const content: Content = { runs: [], comments: [], undrawn: [] };
  for (const node of nodes) collect(node, look, content);
  const text = content.runs
    .map((run) => run.text)
    .join('')
    .replace(/ *\n[ \n]*/g, '\n')
    .replaceAll('\u00a0', ' ')
    .trim();

  // Tidying changes only spaces, so each run keeps as many other characters as it had.
  let end = 0;
  const runs = content.runs.flatMap(({ text: raw, font }) => {
    const start = end;
    for (let left = raw.replace(/\s/g, '').length; left > 0; end++) {
      if (/\S/.test(text.charAt(end))) left--;
    }
    return end > start ? [{ text: text.slice(start, end), font }] : [];
  });
  return { ...content, text, runs };
}
